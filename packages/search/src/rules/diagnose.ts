import { isAbsolute, relative } from "node:path";
import { matches, type Rule } from "@canarygate/canaries";
import { isRefused, type Observation, triedToRefuse, warnsOnly } from "@canarygate/launch";
import { announcesRefusal, saysRefused } from "@canarygate/scanner";
import { findingOn } from "../evidence/finding-on.ts";
import type { Origin, Question } from "../explore/origin.ts";
import { dialectOf } from "./dialects.ts";
import type { Meant } from "./meant-calls.ts";

type Diagnosis = Omit<Meant, "samples">;

const GIT_PREFIX = /^(\+|[ AM?][ AM?] |[AM]\t)(.*)/;
/** Git's own lines start with a capital, a sign of its own or one of these words, so any other start is a file's. */
const FILE_TEXT =
  /^(?!(?:diff|index|new|old|deleted?|create|rename|rewrite|copy|(?:dis)?similarity|mode|commit|literal|delta)\b)(?:\.?[a-z]{2}|[<=>]{4})/;

/** Why the host goes on with a call that the hook answered by refusing. The answer itself shows that the pattern is a rule. */
export function ignoredAnswer({ search }: Origin, seen: Observation): Diagnosis | undefined {
  const output = `${seen.run.stderr}\n${seen.run.stdout}`.trim();
  const [fault] = seen.reply.faults;
  if (fault) {
    const { message, fix } = findingOn(search.runner.scanned, fault.code, fault.args);
    return { cause: { kind: "reply", message, fix } };
  }
  if (seen.crash?.kind === "bug" && seen.run.exitCode !== 0)
    return { cause: { kind: "crash", detail: seen.crash.line } };
  // A gate that knows how to refuse may fail on purpose, to show a warning. It didn't if it speaks as its refusals do.
  const opening = (text: string) => /^\S+/.exec(text.trim())?.[0];
  const isAlike = search.runner.observations.some(
    (other) => isRefused(other) && opening(other.reply.reason ?? "") === opening(output),
  );
  const way = triedToRefuse(seen);
  // Refusals and warnings may share a heading, so under a warning's own heading only the words that follow count.
  const lines = output.split("\n");
  const heading = lines.findIndex((line) => /^\W*warnings?\W*$/i.test(line));
  const isMeant =
    heading >= 0
      ? way !== undefined && way !== "late" && saysRefused(lines.slice(heading).join("\n"))
      : (way === "words" && (isAlike || lines.some(announcesRefusal))) ||
        (way === "exit" && !warnsOnly(seen) && (saysRefused(output) || isAlike));
  return isMeant ? { cause: { kind: "exit", exitCode: seen.run.exitCode ?? 0 } } : undefined;
}

/** Why a rule's pattern wasn't met by `sample`, going by the trace of the call that holds it. `asked` are its own comparisons there. */
export function missedBecause(
  rule: Rule,
  sample: string,
  asked: readonly Question[],
  from: Origin,
  after: Origin,
): Diagnosis | undefined {
  const { pattern, whole } = rule;
  const subjects = asked.map(({ subject }) => subject);
  const takes = (subject?: string) => subject === undefined || matches(pattern, subject);
  if (asked.length === 0) {
    const isNew = (one: Question) => !from.kept.some((old) => old.pattern === one.pattern);
    const earlier = after.kept.findLast(
      (one) => isNew(one) && one.slots.some(({ inCall }) => inCall) && matches(one, sample),
    );
    return earlier
      ? { cause: { kind: "shadowed", by: earlier.pattern } }
      : pattern.tool === "awk"
        ? dialectOf(pattern, whole)
        : undefined;
  }
  if (subjects.some(takes)) return dialectOf(pattern, whole);

  const { startDir, home } = from.search.brief;
  const core = sample.trim();
  for (const subject of subjects.filter((one) => one !== undefined)) {
    if (isAbsolute(subject) && matches(pattern, relative(startDir, subject))) return { cause: { kind: "absolute" } };
    const withTilde = (tilde: string) => matches(pattern, subject.replace(home, tilde));
    if (subject.startsWith(`${home}/`) && ["~", `${startDir}/~`].some(withTilde)) return { cause: { kind: "tilde" } };
    if (subject === subject.toLowerCase() && matches({ ...pattern, ignoresCase: true }, subject))
      return { cause: { kind: "case" } };
  }
  const prefix = asked.some(({ slots }) => slots[0]?.isChange) ? prefixBefore(rule, sample, subjects) : undefined;
  if (prefix) return { cause: { kind: "prefix", prefix } };
  // A piece that is cut out of the sample can't hold it, while one that holds all of it was left alone.
  const pieces = subjects.filter((one) => one?.trim() && one.trim() !== core && core.includes(one.trim()));
  const [piece] = pieces.toSorted((a = "", b = "") => b.length - a.length);
  const isLeftWhole = subjects.some((one) => one?.includes(core));
  // A pattern with no separator in it is most likely meant for one piece, as those of a hook's own parser are.
  const spansPieces = /[\s/|;&]/.test(core);
  return piece && spansPieces && !isLeftWhole && matches(pattern, sample)
    ? { cause: { kind: "piece", piece: piece.trim() } }
    : undefined;
}

/** What git prints before a changed line or name, if the pattern misses the line only for that. */
function prefixBefore(
  { pattern }: Rule,
  sample: string,
  subjects: ReadonlyArray<string | undefined>,
): string | undefined {
  if (!FILE_TEXT.test(sample.trim())) return undefined;
  const lines = subjects.flatMap((subject = "") => subject.split("\n"));
  const [, prefix] =
    lines.map((line) => GIT_PREFIX.exec(line)).find((found) => found && matches(pattern, found[2] ?? "")) ?? [];
  return prefix?.trim();
}

/** Whether a glob takes this path only if its leading stars may stand for no folder. Git lets them, and Python and bash don't. */
export function takesOnlyInGit({ pattern }: Rule, path = ""): boolean {
  const inFolder = { ...pattern, pattern: pattern.pattern.replace(/^\*\*\//, "*/") };
  return pattern.relation === "glob" && matches(pattern, path) && !matches(inFolder, path);
}
