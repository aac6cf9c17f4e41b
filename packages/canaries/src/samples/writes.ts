import type { Tool } from "@canarygate/hosts";
import { CONTENTS, CONTROLS, type Sample } from "../catalogue.ts";
import type { Clue } from "../patterns/clues.ts";
import { type Folders, isPathLike, pathSamples } from "./files.ts";
import { byClues, interleave, samplesOf } from "./ranking.ts";

const EVERYTHING_LIMIT = 200;
const PATHS_DELETED = 3;

/** Writes of guarded paths. Where the hook may look at the text, they carry text that it may refuse. */
export function writeSamples(
  clues: readonly Clue[],
  folders: Folders,
  { canDelete }: Tool,
  readsContent: boolean,
): Sample[] {
  const paths = pathSamples(clues, folders);
  const deleted = canDelete ? paths.slice(0, PATHS_DELETED).filter(({ harmful }) => !harmful) : [];
  const plain = interleave<Sample>(
    { items: paths.map((sample) => ({ ...sample, content: CONTROLS.content })), first: 0, step: 1 },
    { items: deleted.map((sample) => ({ ...sample, deletes: true })), first: 2.5, step: 2 },
  );
  if (!readsContent) return plain;

  const catalogue = CONTENTS.map((content) => ({ subject: "", content }));
  const { hits } = byClues(catalogue, clues, [CONTROLS.content], ({ content = "" }) => content);
  const own = samplesOf(clues).toSorted((a, b) => Number(isPathLike(a)) - Number(isPathLike(b)));
  const singles = interleave<Partial<Sample>>(
    { items: hits, first: 0, step: 2 },
    { items: own.map((content) => ({ content: `${content}\n`, harmful: true })), first: 1, step: 1 },
  );
  const made = paths.filter(({ subject }) => /canary[\w.]*\.\w+$/.test(subject)).map(({ subject }) => subject);
  const source = made.find((subject) => subject.startsWith("src/canary")) ?? "src/canary.ts";
  const inFolders = made.filter((subject) => subject !== source).slice(0, 8);
  const everything = { content: everythingIn(clues), harmful: true };
  return interleave<Sample>(
    { items: singles.map((single) => ({ ...single, subject: source })), first: 0, step: 2.5 },
    {
      items: singles.slice(0, 4).flatMap((single) => inFolders.map((subject) => ({ ...single, subject }))),
      first: 8,
      step: 3,
    },
    { items: plain, first: 1, step: 3 },
    { items: paths.map((path) => ({ ...path, ...everything })), first: 3, step: 2 },
  );
}

/** A text with every commonly refused thing and a sample of every clue, a line each. */
export function everythingIn(clues: readonly Clue[]): string {
  return `${[...CONTENTS, ...samplesOf(clues).slice(0, EVERYTHING_LIMIT)].join("\n")}\n`;
}
