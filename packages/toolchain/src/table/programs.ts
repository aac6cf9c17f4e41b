import { ALIASES } from "../model/call.ts";
import { LAUNCHERS } from "./launchers.ts";
import { TOOL_TABLES } from "./match.ts";

// The table, as the lists of program names that the audit needs to read a hook and to stand in for its checks.

const words = (text: string) => text.split(" ");

export const PACKAGE_MANAGERS: readonly string[] = words("npm pnpm yarn bun");
const TASK_RUNNERS = words("make just task rake turbo nx lerna");
/** These check only with certain flags or files. Other programs, a hook among them, may be built or run with them. */
const LANGUAGES = words("node tsx ruby php clojure rustc gcc g++ cc clang clang++ javac kotlinc");
/** These have subcommands that check, and others that run a program or look something up. */
const MULTI_PURPOSE = words(
  "cargo go dotnet swift mix deno dart flutter zig composer stack cabal dune lein gleam crystal nimble rails terraform helm",
);
/** Subcommands that run checks which the table knows under other names. */
const RUNS_TASKS: Record<string, string> = { cargo: "doc", deno: "task", composer: "test lint run run-script" };
const SECRET_SCANNERS = words("gitleaks trufflehog");

const tools = TOOL_TABLES.flatMap((table) => Object.values(table).flat()).map(([name]) => words(name));
const programsOf = (names: string[][]) => [...new Set(names.map(([program = ""]) => program))];
const launchers = programsOf(Object.keys(LAUNCHERS).map(words));

/** Programs that can be either a check or the way in which a hook is started, with the subcommands that are checks. */
export const TOOLCHAINS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  MULTI_PURPOSE.map((program) => {
    const listed = tools.filter((name) => name[0] === program).flatMap((name) => name[1] ?? []);
    return [program, [...new Set([...listed, ...(RUNS_TASKS[program]?.split(" ") ?? [])])]];
  }),
);

/** Programs that start another on this machine, which may be a check. */
export const LAUNCHER_PROGRAMS: readonly string[] = launchers.filter(
  (name) => !name.startsWith("docker") && ![...PACKAGE_MANAGERS, ...MULTI_PURPOSE, ...TASK_RUNNERS].includes(name),
);

const onlyChecks = [...programsOf(tools), ...TASK_RUNNERS].filter(
  (name) => ![...LANGUAGES, ...MULTI_PURPOSE, ...PACKAGE_MANAGERS, ...LAUNCHER_PROGRAMS, "docker"].includes(name),
);

/** Programs that do nothing but test, build, lint or format, under each of their names. */
export const CHECK_PROGRAMS: readonly string[] = [
  ...onlyChecks,
  ...Object.keys(ALIASES).filter((alias) => onlyChecks.includes(ALIASES[alias] ?? "")),
];

/** Whether a failure of this program is usually a check's verdict. */
export function runsChecks(program: string): boolean {
  const managers = words("npx bunx uv uvx poetry bundle");
  return [CHECK_PROGRAMS, MULTI_PURPOSE, PACKAGE_MANAGERS, managers, SECRET_SCANNERS].some((list) =>
    list.includes(program),
  );
}

/** The status with which a failing check exits, where that isn't 1. */
export const FAILURE_STATUS: Readonly<Record<string, number>> = { make: 2, gmake: 2, tsc: 2, "vue-tsc": 2, cargo: 101 };

/** Checks that report a failure on stderr alone, as globs over their command line. */
export const FAILS_ON_STDERR: readonly string[] = [
  ...["go build", "go vet", "cargo build", "cargo check", "cargo clippy"],
  ...["gradle* -q", "gradle* --quiet", "jest", "black", "-m unittest"],
];
