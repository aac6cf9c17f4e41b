import type { CheckKind, OutputView } from "../model/check.ts";
import {
  NO_TASKS,
  NOISE,
  NOT_RUN,
  OTHER_SUMMARIES,
  STRAYS,
  type Summary,
  TASK_FAILED,
  TEST_SUMMARIES,
  TROUBLE,
} from "../table/summaries.ts";
import { THRESHOLDS } from "../table/thresholds.ts";

const END_CHARACTERS = 100_000;
const LINE_CHARACTERS = 400;
/** Hosts trim the blank lines at both ends, so a cut can leave fewer lines than it asked for. */
const TRIMMED_LINES = 2;
/** Claude Code passes on this much of an output. */
const HOST_LIMIT = 29_900;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colours start with the escape character.
const COLOURS = /\x1b\[[\d;?]*[a-zA-Z]/g;
/** What mise, Turborepo and pnpm put before each line of a task's output, and Gemini CLI before the first. */
const PREFIX =
  /^(\[(?!warn\])[a-z][\w:./-]*\] |[\w@/.-]+:(test|lint|build|check|type-?check)[\w:-]*: |[\w@/.-]+ (test|lint|build|check|type-?check)[\w:-]*: |Output: (?!\(empty\)))/;

/** A command line's output, as the summaries read it. */
export interface Output {
  text: string;
  lines: string[];
  /** The host left out a part, which may have been the end. */
  truncated: boolean;
}

export function cleanOutput(raw: string): Output {
  const kept = raw.length > 2 * END_CHARACTERS ? `${raw.slice(0, END_CHARACTERS)}\n${raw.slice(-END_CHARACTERS)}` : raw;
  const lines = kept
    .replace(COLOURS, "")
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, LINE_CHARACTERS).replace(PREFIX, "").trimEnd());
  const truncated =
    raw.startsWith("<persisted-output>") || (raw.length >= HOST_LIMIT && raw.length <= HOST_LIMIT + 200);
  return { text: lines.join("\n"), lines: lines.join("") === "" ? [] : lines, truncated };
}

export interface ReadCheck {
  name: string;
  kinds: CheckKind[];
  view?: OutputView;
  /** It picks tests by name, and so may well find none. */
  picks?: boolean;
}

/** `task-failed`: the task runner says that something failed, but the tool doesn't. */
export type Shown = "passed" | "failed" | "task-failed" | "empty" | "aborted" | "not-run" | undefined;

/** Whether a check is a script that we can't read, which may run any tool. */
export const isOpaque = ({ name }: ReadCheck): boolean =>
  / script$|^custom check|^(pre-commit run|lint-staged)$/.test(name);

/** The summaries that a check may print. */
function summariesOf({ name, kinds }: ReadCheck): Array<[id: string, summary: Summary]> {
  const all = Object.entries({ ...TEST_SUMMARIES, ...OTHER_SUMMARIES });
  if (isOpaque({ name, kinds })) return all.filter(([, each]) => !each.ambiguous);
  // `go test -c` is a build, and `node --check` no test run.
  const named = kinds[0] === "test" ? name : name.replace(/^(go|cargo) test$/, "$1 build");
  return Object.entries(kinds[0] === "test" ? TEST_SUMMARIES : OTHER_SUMMARIES).filter(([, { tools }]) =>
    tools.test(named),
  );
}

/** Whether a check that exited 0 may yet have run nothing, or stopped early. It is much cheaper to tell than `shownBy`. */
export function mayFallShort({ text }: Output, check: ReadCheck): boolean {
  const summaries = summariesOf(check);
  const showsLess = summaries.some(([, { empty, aborted }]) => empty?.test(text) || aborted?.test(text));
  return NO_TASKS.test(text) || showsLess || isAllSkipped(text, summaries);
}

/** Whether the only parts that passed are those in which every test was skipped. */
function isAllSkipped(text: string, summaries: Array<[string, Summary]>): boolean {
  // Most runs skip nothing, and are spared the compiling of these patterns.
  if (!["SKIP", "skip", "pending"].some((word) => text.includes(word))) return false;
  const rest = summaries.reduce((left, [, { allSkipped }]) => (allSkipped ? left.replace(allSkipped, "") : left), text);
  return rest !== text && !summaries.some(([id, { passed }]) => id in TEST_SUMMARIES && passed?.test(rest));
}

/**
 * What the output shows of how a check ended. `hasEnded` is false if the command may still be running, and `others`
 * are the command line's other checks.
 */
export function shownBy(output: Output, check: ReadCheck, hasEnded: boolean, others: readonly ReadCheck[]): Shown {
  const { text, lines } = output;
  const { view = {} } = check;
  const isTest = check.kinds[0] === "test";
  const own = summariesOf(check);
  // A runner may hand its work to another, or be set to print another's format.
  const isMute = own.every(
    ([, { passed, failed, empty, notRun }]) => ![passed, failed, empty, notRun].some((sign) => sign?.test(text)),
  );
  const summaries =
    isTest && isMute && !view.shared && !(view.carriesOn && view.keeps) ? Object.entries(TEST_SUMMARIES) : own;
  const shows = (key: "failed" | "notRun" | "empty" | "aborted") =>
    summaries.some(([, summary]) => summary[key]?.test(text));
  if (view.lost) return NOT_RUN.test(text) ? "not-run" : undefined;

  const reaches = (limit: number | undefined) => limit !== undefined && lines.length + TRIMMED_LINES >= limit;
  const lacksEnd = output.truncated || reaches(view.head);
  const lacksStart = reaches(view.tail);
  const isAllThere = !lacksEnd && !lacksStart && !view.keeps;
  const trusted = summaries.filter(
    ([id, { once }]) => (!lacksEnd || (once && others.length === 0)) && (view.keeps?.includes(id) ?? true),
  );
  const isPassed = ([id, { passed, passedIfWhole, passedIfLast }]: [string, Summary]) =>
    (!isTest || id in TEST_SUMMARIES) &&
    [passed, lacksStart ? passedIfLast : view.keeps ? undefined : passedIfWhole].some((sign) => sign?.test(text));

  if (!summaries.some(isPassed) && shows("notRun")) return "not-run";
  if (shows("failed")) return "failed";
  if (shows("aborted")) return "aborted";
  if (isTest && isAllThere && isAllSkipped(text, summaries)) return "empty";
  if (!summaries.some(isPassed)) {
    if (NO_TASKS.test(text)) return "empty";
    if (NOT_RUN.test(text)) return "not-run";
    if ((isTest || summaries.length === 1) && isAllThere && shows("empty")) return "empty";
  }
  // A task runner's word of failure may be about another command of the line.
  const hasRival = others.some((other) => other.name !== check.name && other.view?.script !== view.script);
  const wouldBeReported = view.reported && !lacksEnd && !view.keeps && !view.mayBeMute;
  const mayHideFailure =
    !wouldBeReported && ((view.carriesOn && (lacksStart || lacksEnd)) || mayLackVerdict(text, view, lacksStart));
  if (!mayHideFailure && trusted.some(isPassed) && (hasRival || !TASK_FAILED.test(text))) return "passed";
  if (TASK_FAILED.test(text)) return "task-failed";
  return hasEnded && !mayHideFailure && passedInSilence(output, check, own, { lacksStart, lacksEnd })
    ? "passed"
    : undefined;
}

/** Whether a cut or a filter may have taken the line which says that a coverage threshold was missed. */
function mayLackVerdict(text: string, { threshold: id = "", keeps }: OutputView, lacksStart: boolean): boolean {
  const threshold = THRESHOLDS[id];
  if (!threshold || threshold.met?.test(text)) return false;
  return keeps?.includes(id) === false || (lacksStart && !threshold.report.test(text));
}

/** Whether the lack of any sign of failure shows a pass. For tests it rarely does: some must be seen to have run. */
function passedInSilence(
  { text, lines, truncated }: Output,
  { kinds, view = {}, picks }: ReadCheck,
  summaries: Array<[string, Summary]>,
  { lacksStart, lacksEnd }: { lacksStart: boolean; lacksEnd: boolean },
): boolean {
  if (view.mayBeMute || truncated || TROUBLE.test(text)) return false;
  const isTest = kinds[0] === "test";
  const keepsSome =
    Math.min(view.head ?? Number.POSITIVE_INFINITY, view.tail ?? Number.POSITIVE_INFINITY) > TRIMMED_LINES;
  if (!isTest && view.announced && !view.keeps && !view.counted && !lacksEnd && keepsSome) return true;

  const [id = "", summary] = summaries.length === 1 ? (summaries[0] ?? []) : [];
  const hidesPasses = summary?.listsPasses && !picks && view.keeps?.includes(STRAYS.id);
  if (!(isTest ? hidesPasses : summary?.silent) || view.keeps?.includes(id) === false) return false;
  if (view.counted) return !view.shared && !lacksStart && !lacksEnd && text.trim() === "0";
  const isQuiet = lines.every((line) => NOISE.test(line));
  if (!lacksStart && !lacksEnd) return isQuiet || view.shared === true;
  // A tool that prints nothing but errors shows some in any few lines, unless a download came first.
  const printsOnlyErrors = !summary?.passed && !text.includes("downloading");
  return keepsSome && ((isQuiet && !lacksEnd) || (printsOnlyErrors && view.shared === true));
}

/** Whether a linter's failure is really that of the build. */
export function isUncompiled({ text }: Output, check: ReadCheck): boolean {
  return (
    check.kinds[0] === "lint" && !isOpaque(check) && summariesOf(check).some(([, each]) => each.uncompiled?.test(text))
  );
}

/** A test or a file that a run names as having failed. */
export interface NamedFailure {
  /** As the tool printed it. */
  file?: string;
  test?: string;
}

/** What failed, or nothing if the output names only some of it. */
export function failuresIn({ text }: Output, check: ReadCheck): NamedFailure[] {
  return summariesOf(check).flatMap(([, { failed, failures, count }]) => {
    if (!failures || !failed.test(text)) return [];
    const found = [...text.matchAll(failures)].map(({ groups: { file, test, test2 } = {} }) => ({
      file,
      test: test ?? test2,
    }));
    const placed = found.flatMap(({ file, test }, index) => {
      const previous = found[index - 1];
      if (!test && previous && !previous.file) return [];
      return { file: file ?? found.slice(index).find((each) => each.file)?.file, test };
    });
    return placed.length < Number(count?.exec(text)?.[1] ?? 0) ? [] : placed;
  });
}
