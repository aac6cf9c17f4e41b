import { existsSync } from "node:fs";
import { basename, dirname, extname, relative, resolve } from "node:path";
import {
  answersTo,
  basesIn,
  CHANGED,
  everythingIn,
  FILE_KINDS,
  type Files,
  filesInPathspecs,
  gitQuestions,
} from "@canarygate/canaries";
import { parseJson } from "@canarygate/files";
import { statesIn, withMore } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";
import { partInVariable } from "@canarygate/scanner";
import { isUtility } from "@canarygate/scripts";
import { canBeState, filesListed, isScript, isSettings, kindOf, madeText, withFile } from "../states/project-files.ts";
import { LARGE_NUMBER, type Move, placeholder, siteOf } from "./move.ts";
import { isPartOfHook, type Origin } from "./origin.ts";
import { spanIn, withSample, withSpan } from "./slots.ts";
import { otherExtension } from "./spellings.ts";

type Event<Kind> = Extract<TraceEvent, { kind: Kind }>;

const MAX_NAMED = 3;

/** New files for a hook to object to: an ordinary one, then some that hold all that its patterns could want. */
export function changesFor({ search }: Pick<Origin, "search">): Files[] {
  const text = everythingIn(search.brief.clues);
  return [{ "src/canary.ts": CHANGED }, { "src/canary.ts": text, "src/canary.py": text }];
}

/** Makes a path that the hook missed, or removes one that it found. */
export function pathMoves(origin: Origin, event: Event<"path">): Move[] {
  const { search, probe, traced } = origin;
  const { brief } = search;
  const { path, use } = event;
  // A refusal that needs other settings proves nothing of the gate as it is set up.
  const move = (cost: number, probes: Move["probes"]) => [
    { key: `${use} ${path}`, site: siteOf(event), cost: cost + 2 * Number(isSettings(path) || isScript(path)), probes },
  ];
  const { kind, sample } = probe.candidate;
  const target = kind && FILE_KINDS.includes(kind) ? resolve(brief.startDir, sample.subject) : undefined;
  if (path === target || (target && path === dirname(target) && kindOf(probe, path, brief) === "missing")) {
    const existing = () => [withSample(search, probe, { replaces: "A line that is there.\n" })];
    return sample.replaces === undefined
      ? [{ key: `target ${path === target || path}`, site: siteOf(event), cost: 0, probes: existing }]
      : [];
  }
  // A folder that the call or a file names for the hook to enter may have to be the project's.
  const naming = use === "enter" && !existsSync(path) && origin.slots.find((slot) => spanIn(slot, basename(path)));
  if (naming && naming.form !== "path") return move(0, () => [withSpan(naming, basename(path), brief.startDir)]);
  if (path.endsWith("/.git/HEAD")) return commandMoves(origin, { ...event, kind: "command", words: ["git", "branch"] });
  // Any other lock is the hook's own, which it would only wait for.
  if (target && path === `${target}.lock` && kindOf(probe, path, brief) === "missing")
    return move(0, () => [withFile(probe, path, "", brief)]);
  if (!canBeState(path, brief) || use === "patterns" || /\/(?:bin|Scripts)\//.test(path) || isMoved(origin, event))
    return [];

  const made = (name: string) => withFile(probe, name, firstText(name), brief);
  const inFolder = ["md", "json"].map((extension) => `${path}/canary.${extension}`);
  if (use === "list") {
    const depths = [...new Set(["/", "/canary/"].map((between) => path.replaceAll("/**/", between)))];
    const names = path.includes("*") ? depths.map((glob) => glob.replace(/\*+/g, "canary")) : inFolder;
    // A dispatcher runs the scripts in the folder that it lists, whereas a search of a whole tree reads them.
    const isData = (name: string) => !isScript(name) || path.includes("/**/");
    const added = () => names.filter((name) => isData(name) && madeText(probe, name, brief) === undefined).map(made);
    const emptied = () => {
      const listed = filesListed(path, brief).filter(
        (name) => !isPartOfHook(origin, name) && kindOf(probe, name, brief) === "file",
      );
      return listed.length > 0 ? [listed.reduce((next, name) => withFile(next, name, null, brief), probe)] : [];
    };
    return [...move(0, added), { key: `empty ${path}`, site: siteOf(event), cost: 2, probes: emptied }];
  }
  const text = madeText(probe, path, brief);
  const next = traced.trace.slice(traced.trace.indexOf(event) + 1).find((other) => other.kind !== "line");
  const wantsJson =
    text && parseJson(text) === undefined && next?.kind === "error" && /JSON/.test(next.name + next.message);
  const asJson = () => [withFile(probe, path, "{}\n", brief)];
  if (wantsJson) return [{ key: `JSON in ${path}`, site: siteOf(event), cost: 0, probes: asJson }];
  const errors = [traced.crash?.line, next?.kind === "error" && next.message].join();
  const asNumber = () => [withFile(probe, path, `${LARGE_NUMBER}\n`, brief)];
  if (text === firstText(path) && /\bint\(\)|to float/.test(errors))
    return [{ key: `number in ${path}`, site: siteOf(event), cost: 0, probes: asNumber }];
  if (text !== undefined) return [];
  switch (kindOf(probe, path, brief)) {
    case "missing":
      if ((isScript(path) && brief.reading.intent === "opaque") || otherExtension(path, traced.trace)) return [];
      // A file in place of a folder would only break the hook.
      if (traced.trace.some((other) => other.kind === "path" && other.path.startsWith(`${path}/`))) return [];
      if (use === "test-folder" || use === "enter") return move(0, () => inFolder.slice(0, 1).map(made));
      return move(0, () => [path, ...(extname(path) || use === "read" ? [] : inFolder.slice(0, 1))].map(made));
    case "file":
      return isPartOfHook(origin, path) ? [] : move(2, () => [withFile(probe, path, null, brief)]);
    default:
      return [];
  }
}

/** Whether a made-up setting has only moved a file that the hook otherwise looks for in its usual folder. */
function isMoved({ search, traced }: Origin, event: Event<"path">): boolean {
  const inMadeUpFolder = ({ path }: Event<"path">) => /\/canary[a-z]+\//.test(path.replace(search.brief.startDir, ""));
  const isUsual = (other: TraceEvent) =>
    other.kind === "path" &&
    siteOf(other) === siteOf(event) &&
    basename(other.path) === basename(event.path) &&
    !inMadeUpFolder(other);
  return inMadeUpFolder(event) && !traced.trace.some(isUsual) && search.traces.some(({ trace }) => trace.some(isUsual));
}

/** What a new file holds until the hook shows what it looks for. */
function firstText(path: string): string {
  if (path.includes("/.git/")) return "ref: HEAD\n";
  if (/\.jsonl?$/.test(path)) return "{}\n";
  const word = placeholder(basename(path, extname(path)));
  // A parser must make a table of it, or the hook fails before it asks for a key.
  const line = `${word}${/\.ya?ml$/.test(path) ? ": 1" : path.endsWith(".toml") ? " = 1" : ""}\n`;
  return path.endsWith(".md") ? `---\ncanaryhead\n---\n${line}` : line;
}

/** Other answers from git. */
export function commandMoves(origin: Origin, event: Event<"command">): Move[] {
  const { probe } = origin;
  const site = siteOf(event);
  const states = statesIn(probe.conditions.before);
  // A hook that runs a text that was made up for it wants a check there.
  const word = isUtility(event.words[0] ?? "") ? undefined : event.words.find((one) => /^canary[a-z\d]+$/.test(one));
  const holder = origin.slots.find(({ file, text }) => word && file && text.split(/\W/).includes(word));
  // A made-up file whose text ran as a command is sourced, and so is meant to set variables.
  if (word && holder?.file === event.file) {
    const lines = variablesOf(event.file, origin).map((name) => `${name}=${placeholder(name)}\n`);
    // The first line has run already, and only a new one counts as progress.
    const probes = () => [holder.with(`\n${lines.join("")}`)];
    return lines.length > 0 ? [{ key: `variables in ${event.file}`, site, cost: 0, probes }] : [];
  }
  if (word && holder) {
    const probes = () => ["npm test", "test 1 = 2"].map((check) => holder.with(holder.text.replace(word, check)));
    return [{ key: `check in ${holder.file} ${word}`, site, cost: 0, probes }];
  }
  const named = filesNamed(origin, event.words);
  const changes = [...(Object.keys(named).length > 0 ? [named] : []), ...changesFor(origin)];
  return gitQuestions(event.words).flatMap((question) => {
    const isAnswered =
      states.some(({ branch, staged, commit, files = {} }) =>
        question === "branch" ? branch : (staged ?? commit) && Object.keys(named).every((name) => name in files),
      ) &&
      (question !== "upstream" || states.some(({ branch }) => branch));
    const answers = answersTo(question, changes, basesIn(event.words));
    // A file that was made for an earlier question would count as a change too, unless it is committed first.
    const isLoose = question === "tree" && states.some(({ files, staged, commit }) => files && !staged && !commit);
    const committed = isLoose ? answers.slice(0, 1).map((more) => [{ commit: true }, ...more]) : [];
    const probes = () => answers.toSpliced(1, 0, ...committed).map((more) => withMore(probe, more));
    return isAnswered ? [] : [{ key: `${question} ${Object.keys(named)}`, site, cost: 0, mattersLater: true, probes }];
  });
}

/** What a sourced file may set. It holds no part of the event, and only what the hooks that write it know of. */
function variablesOf(file: string, { search: { brief, runner } }: Origin): string[] {
  const writers = runner.companions.filter(({ reading }) => reading.writtenFiles?.includes(file));
  const isWritten = (name: string) =>
    writers.length === 0 ||
    writers.some(({ reading }) => reading.sources.some(({ text }) => text.includes(`${name}=`)));
  const { sourcedVariables = [], variables } = brief.reading;
  return [...sourcedVariables, ...variables].filter((name) => !partInVariable(name) && isWritten(name));
}

/** The files that a git command is about: the call's own, or those that its pathspecs take. */
function filesNamed({ search: { brief }, probe }: Origin, words: readonly string[]): Files {
  const { candidate } = probe;
  const isFile = (name: string) => kindOf(probe, resolve(brief.startDir, name), brief) === "file";
  const inProject = (path: string) => relative(brief.startDir, resolve(brief.startDir, path));
  const target =
    candidate.kind && FILE_KINDS.includes(candidate.kind) ? inProject(candidate.sample.subject) : undefined;
  const names =
    target && words.some((word) => word.endsWith(target)) ? [target] : filesInPathspecs(words, isFile).map(inProject);
  const usable = names
    .filter((name) => !name.startsWith("..") && canBeState(resolve(brief.startDir, name), brief))
    .slice(0, MAX_NAMED);
  return Object.fromEntries(usable.map((name) => [name, CHANGED]));
}
