import { isAbsolute, resolve } from "node:path";
import { distinct } from "@canarygate/files";
import { outline } from "@canarygate/shell";
import { arithmeticActions, conditionActions, type ShellCommand, shellActions } from "./shell-actions.ts";
import type { Action, Trace, TraceEvent } from "./trace.ts";

/** Bash quotes a word with single quotes, with `$'…'` or with backslashes. */
const WORD = /(?:\$'(?:\\.|[^'\\])*'|'[^']*'|\\.|[^\s'\\])+/gs;

const MAX_REPEATS = 100;

interface ShellRecord extends ShellCommand {
  pid: number;
  file: string;
  line: number;
  /** The function that the command stands in. */
  within: string;
  text: string;
}

/** The events in the text that the tracers wrote, each once. Those in or about foreign files are left out. */
export function readTrace(text: string, isForeign: (path: string) => boolean): Trace {
  const values = new Map<string, string>();
  const records = inStartOrder(readRecords(text, isForeign));
  // A call of one of the script's own functions starts no program, though another script's `git` is the real one.
  const functions = new Set(records.flatMap((record) => ("pid" in record && record.within) || []));
  const isCall = (event: TraceEvent) =>
    event.kind === "command" && event.words[0] !== "git" && functions.has(event.words[0] ?? "");
  const events = records
    .flatMap((record) => ("kind" in record ? withInnerCommands(record) : shellEvents(record, values)))
    .filter((event) => !isCall(event))
    .flatMap(withGitFolder)
    .filter(
      (event) => !isForeign(event.file) && !(event.kind === "path" && event.use === "read" && isForeign(event.path)),
    );
  return distinct(events).filter(withinRepeats());
}

/** A hook that searches a whole tree tests one pattern on thousands of lines, and the first few show all that it asks. */
function withinRepeats(): (event: TraceEvent) => boolean {
  const counts = new Map<string, number>();
  return (event) => {
    if (event.kind !== "compare") return true;
    const key = `${event.file}:${event.line} ${event.relation === "order" || event.pattern}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) ?? 0) <= MAX_REPEATS;
  };
}

/** The commands of a pipeline race to the log. This puts them in the order in which they were started, so that a search repeats. */
function inStartOrder(records: ReadonlyArray<TraceEvent | ShellRecord>): Array<TraceEvent | ShellRecord> {
  const ordered: Array<TraceEvent | ShellRecord> = [];
  const pids = new Set<number>();
  const pidOf = (record?: TraceEvent | ShellRecord) => (record && "pid" in record ? record.pid : 0);
  for (const record of records) {
    const pid = pidOf(record);
    const isStart = pid > 0 && pids.size < pids.add(pid).size;
    const at = isStart ? ordered.findLastIndex((other) => pidOf(other) <= pid) + 1 : ordered.length;
    ordered.splice(at, 0, record);
  }
  return ordered;
}

function readRecords(text: string, isForeign: (path: string) => boolean): Array<TraceEvent | ShellRecord> {
  const latest = new Map<string, ShellRecord>();
  return text.split("\x1e").flatMap((record): Array<TraceEvent | ShellRecord> => {
    // Bash starts its next record with a `+` for each level of nesting.
    if (record.startsWith("{")) return parseEvent(record.replace(/\++$/, ""));
    const [kind, pid = "", file = "", line, within = "", cwd = "/", command = ""] = record
      .replace(/\++$/, "")
      .split("\x1f");
    // The input of grep, sed and awk is recorded under its shell's process id, and jq's under its arguments.
    const reader = latest.get(pid);
    if ((kind === "stdin" || kind === "jq") && reader) reader.stdin = file;
    if (kind !== "shell" || isForeign(file)) return [];
    const words = (command.match(WORD) ?? []).map(unquote);
    const made = {
      pid: Number(pid),
      file: file && resolve(cwd, file),
      line: Number(line),
      within,
      cwd,
      words,
      text: command.trimEnd(),
    };
    latest.set(pid, made);
    if (words[0] === "jq") latest.set(words.slice(1).join(" "), made);
    return [made];
  });
}

function parseEvent(record: string): TraceEvent[] {
  try {
    const event = JSON.parse(record, (_, value) => value ?? undefined);
    return typeof event.file === "string" && typeof event.kind === "string" ? [event] : [];
  } catch {
    // A process that was killed leaves half a record.
    return [];
  }
}

function unquote(word: string): string {
  const decode = (text: string) =>
    text.replace(/\\(.)/gs, (_, letter: string) => ({ n: "\n", t: "\t", r: "\r" })[letter] ?? letter);
  return word.replace(
    /\$'((?:\\.|[^'\\])*)'|'([^']*)'|\\(.)/gs,
    (_, escaped?: string, quoted?: string, single?: string) => quoted ?? single ?? decode(escaped ?? ""),
  );
}

function shellEvents(record: ShellRecord, values: Map<string, string>): TraceEvent[] {
  const { file, line, text, words, cwd } = record;
  const [, name, value] = /^(\w+)=(.*)$/s.exec(words.at(-1) ?? "") ?? [];
  if (name && value !== undefined) values.set(name, value);
  const actions = (): Action[] => {
    if (text.startsWith("[[ ")) return conditionActions(text.slice(3, -3), cwd);
    return text.startsWith("((") ? arithmeticActions(text, values) : shellActions(record);
  };
  return [
    { kind: "script", file, line: 0 },
    ...[{ kind: "line" } as const, ...actions()].map((action) => ({ ...action, file, line })),
  ];
}

/** A command line that Node or Python gives to sh runs untraced, so its commands are taken from its text. */
function withInnerCommands(event: TraceEvent): TraceEvent[] {
  if (event.kind !== "command" || event.words[1] !== "-c" || !event.words[0]?.endsWith("sh")) return [event];
  return outline(event.words[2] ?? "").commands.map(({ words }) => ({ ...event, words }));
}

/** `git -C` fails unless its folder is there. */
function withGitFolder(event: TraceEvent): TraceEvent[] {
  const [program, flag, path = ""] = event.kind === "command" ? event.words : [];
  const { file, line } = event;
  return program === "git" && flag === "-C" && isAbsolute(path)
    ? [{ kind: "path", path, use: "enter", file, line }, event]
    : [event];
}
