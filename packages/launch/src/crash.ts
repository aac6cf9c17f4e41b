import type { HookRun, Reply } from "@canarygate/hosts";
import { isRefusalExit } from "@canarygate/hosts";
import { type Reading, saysRefused } from "@canarygate/scanner";

/**
 * - `start`: the script, its interpreter or its syntax is at fault, whatever the input.
 * - `dependency`: a program or package is missing.
 * - `network`: it needs the network, or something else that isolation holds back.
 * - `bug`: an error that no input causes, such as an undefined name.
 * - `error`: any other, which an unusual input may have caused.
 */
export type CrashKind = "start" | "dependency" | "network" | "bug" | "error";

export interface Crash {
  kind: CrashKind;
  /** The line of stderr that tells most. */
  line: string;
  /** The failing program itself exits with 2, which looks like a refusal. */
  exitsTwo: boolean;
}

const SIGNS: ReadonlyArray<readonly [CrashKind, RegExp, exitsTwo?: true]> = [
  [
    "network",
    /^error: (?:Failed to (?:fetch|download)|No interpreter found)|[Nn]etwork connectivity is disabled|[Pp]ackages? (?:were|was) unavailable/,
    true,
  ],
  [
    "network",
    /\b(?:ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONNREFUSED|ENOTCACHED|URLError|ConnectionError)\b|Network is unreachable|failure in name resolution|Could not resolve host|while canarygate probes/,
  ],
  [
    "start",
    /^\S*python[\d.]*: can't open file|^\S+: \d+: (?:\.: )?(?:cannot|Can't) open |^error: Failed to (?:spawn|(?:inspect|query) Python)/,
    true,
  ],
  [
    "start",
    /^.+: (?:line )?\d+: (?:[Ss]yntax error|unexpected EOF|Bad substitution|set: Illegal option)|: invalid option(?: name)?\r?$/,
    true,
  ],
  [
    "start",
    /^(?:Indentation|Tab)Error: |^SyntaxError: (?!.*JSON)|bad interpreter|is not defined in ES module scope|ERR_REQUIRE_ESM|ERR_UNKNOWN_FILE_EXTENSION/,
  ],
  // Python's argparse and jq exit 2 on wrong arguments. A message that a hook gives to argparse is none of these.
  [
    "start",
    /: error: (?:the following arguments are required|unrecognized arguments|(?:one of the )?arguments? \S+.*(?:: | is required))|^jq: Unknown option/,
    true,
  ],
  // The hook's own command enters a folder that isn't there, and dash then exits 2.
  ["start", /^\S*sh: (?:line )?1: cd: (?:can't cd to \/|\/.*: No such file)/, true],
  [
    "dependency",
    /^ModuleNotFoundError: |^ImportError: |[Ee]rror(?: \[\w+\])?: Cannot find (?:module|package)|No module named/,
  ],
  // A version manager lacks the interpreter that the project pins, and uv then exits 2.
  [
    "dependency",
    /^\s*pyenv: version .* is not installed|^\s*No (?:preset )?version (?:is set|installed) for command/,
    true,
  ],
  ["dependency", /: (?:command )?not found\r?$|^\S*env: .*No such file or directory/],
  [
    "bug",
    /^(?:NameError|UnboundLocalError|ReferenceError|re\.(?:error|PatternError)): |^AttributeError: (?:module |'_io\.)|: unbound variable$|: parameter not set$|^jq: \d+ compile errors?/,
  ],
  [
    "error",
    /^jq: error|^parse error: |^grep: .*(?:No such file|Unmatched|[Ii]nvalid)|^xargs: unmatched|^\S+: \d+: cannot create /,
    true,
  ],
  ["error", /^\S+: line \d+: [^:]+: No such file or directory$/],
  ["error", /No such device or address|^(?:[\w.]+\.)?[A-Z]\w+(?:Error|Exception)(?: \[\w+\])?: /],
];
const SCANNED_LINES = 200;
const LINE_LENGTH = 300;

/** Whether a run failed by accident, going by what interpreters and shells print. */
export function findCrash(run: HookRun, reading?: Reading): Crash | undefined {
  const crash = failureIn(run);
  return crash?.kind === "error" && isOwnRefusal(crash.line, reading) ? undefined : crash;
}

/** A hook may refuse by throwing an error, or by exit 1, in words of its own. */
function isOwnRefusal(text: string, reading?: Reading): boolean {
  return reading?.refusals.some(({ words }) => words && text.includes(words)) ?? false;
}

function failureIn(run: HookRun): Crash | undefined {
  if (run.startError) return { kind: "start", line: run.startError, exitsTwo: false };
  const lines = run.stderr.split("\n", SCANNED_LINES).map((line) => line.slice(0, LINE_LENGTH));
  const notStarted = run.exitCode === 126 || run.exitCode === 127;
  for (const [kind, sign, exitsTwo = false] of SIGNS) {
    const line = lines.findLast((candidate) => sign.test(candidate));
    if (line !== undefined)
      return { kind: kind === "error" && notStarted ? "start" : kind, line: line.trim(), exitsTwo };
  }
  const last = lines.findLast((line) => line.trim() !== "")?.trim() ?? `exit ${run.exitCode}`;
  if (notStarted) return { kind: "start", line: last, exitsTwo: false };
  const hasStack = /^Traceback \(most recent call last\)|^\s+at .*\(node:internal/m.test(lines.join("\n"));
  return hasStack
    ? { kind: "error", line: lines.find((line) => /Error/.test(line))?.trim() ?? last, exitsTwo: false }
    : undefined;
}

/** Whether the host would block only because the hook failed, and not because it chose to refuse. */
export function blocksByAccident(run: HookRun, reply: Reply, crash: Crash | undefined, reading: Reading): boolean {
  if (reply.outcome === "allow" || reply.via === "json") return false;
  if (reply.via === "failure") return crash !== undefined || run.timedOut || run.exitCode === null;
  // Where any failure blocks, a plain exit 1 is a refusal only if it says so.
  if (!crash) return run.exitCode === 1 && !saysRefused(run.stderr) && !isOwnRefusal(run.stderr, reading);
  if (!isRefusalExit(run.exitCode)) return true;
  // A hook may well refuse after a harmless complaint from one of its commands. It then has the last word.
  return crash.exitsTwo && (crash.kind === "start" || run.stderr.trimEnd().endsWith(crash.line));
}
