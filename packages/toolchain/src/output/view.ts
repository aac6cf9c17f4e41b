import { posix } from "node:path";
import { escapeRegex, testBounded, toJavaScriptPattern } from "@canarygate/files";
import { type Analysis, isGrep, type RunCommand, readGrep } from "@canarygate/shell";
import type { OutputView } from "../model/check.ts";
import { ANNOUNCERS, OTHER_SUMMARIES, STRAYS, TEST_SUMMARIES } from "../table/summaries.ts";
import { THRESHOLDS } from "../table/thresholds.ts";
import { asPlainFilter, type Filter } from "./line-pickers.ts";

const MAX_FILTERS = 16;
const SHOWS_FILE = /^(cat|tail|head|e?grep|rg)$/;
const PRINTS_NOTHING = /^(|:|true|cd|pushd|set|export|source|\.|sleep|mkdir)$/;

/** How much of a command's output reaches the end of the command line. */
export function viewOf(command: RunCommand, { commands }: Analysis): OutputView {
  const filters = filtersOf(command, commands);
  const isAlone = commands.every(
    (other) => other === command || filters?.includes(other) || PRINTS_NOTHING.test(other.program),
  );
  const view: OutputView = {
    ...(!filters && { lost: true }),
    // A program that is killed for lack of time says nothing, as if it had passed.
    ...((command.stderr === "/dev/null" || !command.zeroProvesRan || command.wrappers.includes("timeout")) && {
      mayBeMute: true,
    }),
    ...(!isAlone && { shared: true }),
    ...(announces(command) && { announced: true }),
  };
  return (filters ?? []).map(asPlainFilter).reduce((soFar, filter, index, all) => {
    const isCutLater = all.slice(index).some(({ program }) => program === "tail" || program === "head");
    return combine(soFar, effectOf(filter, isCutLater));
  }, view);
}

/** Whether it is a task runner that ends with a line of its own when its task fails. */
export function announces({ program, args }: RunCommand): boolean {
  return ANNOUNCERS.test(program) && !args.some(({ text }) => /^(-s|--silent|exec|dlx|x|-i)$/.test(text));
}

/** The view of output that goes through `first`, and then through `second`. */
export function combine(first: OutputView, second: OutputView): OutputView {
  const least = (a = Number.POSITIVE_INFINITY, b = Number.POSITIVE_INFINITY) => Math.min(a, b);
  const view = { ...first, ...second };
  if (view.head !== undefined) view.head = least(first.head, second.head);
  if (view.tail !== undefined) view.tail = least(first.tail, second.tail);
  if (first.keeps && second.keeps) view.keeps = first.keeps.filter((id) => second.keeps?.includes(id));
  // Lines that are dropped after a cut hide that it took anything.
  if (second.keeps && first.head !== undefined) view.head = 0;
  if (second.keeps && first.tail !== undefined) view.tail = 0;
  return view;
}

/** The commands that the output passes through, by pipes or by a file that is shown later. Undefined if it is lost. */
function filtersOf(command: RunCommand, commands: readonly RunCommand[]): RunCommand[] | undefined {
  const filters: RunCommand[] = [];
  for (let last = command; filters.length < MAX_FILTERS; ) {
    const { stdout, pipedInto } = last;
    if (stdout === undefined && pipedInto.length === 0) return filters;
    const next =
      pipedInto.length > 0 ? pipedInto.map((index) => commands[index]) : commands.slice(commands.indexOf(last) + 1);
    const readers = next.filter((other) => other && (pipedInto.length > 0 || showsFile(other, stdout)));
    const [reader] = readers;
    if (!reader || stdout === "/dev/null" || (pipedInto.length > 0 && readers.length > 1)) return undefined;
    filters.push(reader);
    last = reader;
  }
  return undefined;
}

function showsFile({ program, args, folder = "" }: RunCommand, file: string | undefined): boolean {
  return SHOWS_FILE.test(program) && args.some(({ text }) => text === file || posix.join(folder, text) === file);
}

function effectOf({ program, args }: Filter, isCutLater: boolean): OutputView {
  const line = args.map(({ text }) => text).join(" ");
  if (program === "head" || program === "tail") {
    const lines = /(?:^| )(?:-n ?|--lines[= ]|-)(\d+)(?= |$)/.exec(line)?.[1];
    // A cut by bytes, or from a line on, leaves an unknown number of lines.
    return { [program]: Number(lines ?? (/(^| )-[nc-]/.test(line) ? 0 : 10)) };
  }
  if (isGrep(program))
    return { keeps: keptBy(program, args), ...(/(^| )(-\w*c\w*|--count) /.test(line) && { counted: true }) };
  if (program === "wc" && /^-[lc]$/.test(line)) return { counted: true };
  const keepsLines =
    /^(cat|tee|uniq)$/.test(program) ||
    (program === "sort" && !isCutLater) ||
    (program === "tr" && /^-d \\[r0]\d*$/.test(line)) ||
    (program === "cut" && /^-c ?1?-([6-9]\d|\d{3,})$/.test(line)) ||
    (program === "sed" && /^(-[Er] )?s.(\\x1[bB]|\\033|\\e)\S*(.)\3g$/.test(line));
  return keepsLines ? {} : { keeps: [] };
}

/** The summaries whose sign of failure would get through a `grep`. */
function keptBy(program: string, args: RunCommand["args"]): string[] {
  const { options: given, patterns, relation } = readGrep(program, args);
  if (given.has("-q --quiet -l -L -o --only-matching -m --max-count -f -x")) return [];
  if (!patterns.every(({ exact }) => exact)) return [];
  const sources = patterns.map(({ text }) =>
    relation === "contains" ? escapeRegex(text) : toJavaScriptPattern(text, relation),
  );
  try {
    const regex = new RegExp(sources.join("|"), given.has("-i --ignore-case") ? "i" : "");
    return Object.entries({ ...TEST_SUMMARIES, ...OTHER_SUMMARIES, ...THRESHOLDS, [STRAYS.id]: STRAYS })
      .filter(([, { sample }]) => testBounded(regex, sample) === !given.has("-v --invert-match"))
      .map(([id]) => id);
  } catch {
    return [];
  }
}
