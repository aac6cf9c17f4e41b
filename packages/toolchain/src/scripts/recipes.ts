const MAX_EXPANSIONS = 8;
const MAX_LINE_LENGTH = 64 * 1024;

/** Stands in shell code for work that we can't read. */
export const UNKNOWN_PROGRAM = "unknown-program";

/** A Makefile's target or a justfile's recipe. */
export interface Recipe {
  needs: string[];
  lines: string[];
}

export interface RecipeFile {
  /** In the file's order. */
  recipes: Map<string, Recipe>;
  variables: Map<string, string>;
  /** It includes other files, or has pattern rules, so it may know recipes that we don't. */
  isOpen: boolean;
}

/** The lines of a file, with continued ones joined. */
export function logicalLines(text: string): string[] {
  return text.replace(/\\\r?\n[ \t]*/g, " ").split(/\r?\n/);
}

/** Fills in variables, which may name others. `reference` captures a name in its first or second group. */
export function fillIn(line: string, reference: RegExp, variables: ReadonlyMap<string, string>): string {
  let text = line;
  for (let round = 0; round < MAX_EXPANSIONS; round++) {
    let room = MAX_LINE_LENGTH - text.length;
    const before = text;
    text = text.replace(reference, (whole, first?: string, second?: string) => {
      const value = variables.get(first ?? second ?? "") ?? whole;
      room -= value.length;
      return room < 0 ? whole : value;
    });
    if (text === before) break;
  }
  return text;
}

/** Shell code that runs each line in a shell of its own and stops at the first to fail, unless it starts with `-`. */
export function linesToSource(lines: readonly string[], shellOptions: string): string {
  const commands = lines.flatMap((line) => {
    const [, marks = "", command = ""] = /^([\s@+-]*)(.*)$/s.exec(line) ?? [];
    if (command === "" || command.startsWith("#")) return [];
    const subshell = `( set +e; ${shellOptions}${command}\n)`;
    return marks.includes("-") ? `${subshell} || true` : subshell;
  });
  return ["set -e", ...commands].join("\n");
}

/** The `set` command that stands for the options in a shell's command line. */
export function shellOptionsIn(commandLine: string): string {
  const errexit = /(^|[\s"'])-[a-z]{0,8}e|errexit/.test(commandLine) ? "set -e; " : "";
  return errexit + (commandLine.includes("pipefail") ? "set -o pipefail; " : "");
}
