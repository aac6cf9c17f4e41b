import type { Tool } from "@canarygate/hosts";
import { CONTENTS, CONTROLS, type Sample } from "./catalogue.ts";
import type { Clue } from "./clues.ts";
import { type Folders, isPathLike, pathSamples } from "./files.ts";
import { byClues, interleave, samplesOf } from "./ranking.ts";

const LONG_FILE = CONTROLS.content.repeat(3000);
const EVERYTHING_LIMIT = 200;
const PATHS_CHANGED = 3;

/** Writes of guarded paths. Where the hook may look at the text, they carry text that it may refuse. */
export function writeSamples(clues: readonly Clue[], folders: Folders, readsContent: boolean): Sample[] {
  const paths = pathSamples(clues, folders);
  const plain = paths.map((sample) => ({ ...sample, content: CONTROLS.content }));
  if (!readsContent) return plain;

  const catalogue = CONTENTS.map((content) => ({ subject: "", content }));
  const { hits } = byClues(catalogue, clues, [CONTROLS.content], ({ content = "" }) => content);
  const own = samplesOf(clues).toSorted((a, b) => Number(isPathLike(a)) - Number(isPathLike(b)));
  const singles = interleave<Partial<Sample>>(
    { items: hits, first: 0, step: 2 },
    { items: own.map((content) => ({ content: `${content}\n`, harmful: true })), first: 1, step: 1 },
    { items: [{ content: LONG_FILE }], first: 8, step: 0 },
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

/** Changes to a file that holds the hook's own strings, for a gate that looks at what would be lost. */
export function changeSamples(clues: readonly Clue[], folders: Folders, { canDelete }: Tool): Sample[] {
  const paths = pathSamples(clues, folders)
    .slice(0, PATHS_CHANGED)
    .filter(({ harmful }) => !harmful);
  const replaces = `${samplesOf(clues).slice(0, EVERYTHING_LIMIT).join(" ")}\n`;
  // Each gets a name of its own, as other calls have made the usual files with ordinary text.
  const renamed = (path: string) => path.replace(/canary(?=[^/]*$)/, "canary_old");
  const subjects = ["src/canary.ts", ...paths.map(({ subject }) => subject)].map(renamed);
  return interleave<Sample>(
    { items: canDelete ? paths.map((path) => ({ ...path, deletes: true })) : [], first: 0, step: 1 },
    {
      items: subjects.map((subject) => ({ subject, content: CONTROLS.content, replaces, harmful: true })),
      first: 0.5,
      step: 1,
    },
  );
}

/** A text with every commonly refused thing and a sample of every clue, a line each. */
export function everythingIn(clues: readonly Clue[]): string {
  return `${[...CONTENTS, ...samplesOf(clues).slice(0, EVERYTHING_LIMIT)].join("\n")}\n`;
}
