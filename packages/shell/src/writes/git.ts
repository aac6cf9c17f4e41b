import { readOptions } from "../commands/options.ts";
import type { Argument, Text } from "../model.ts";
import { changeBelow, type Effect, remove, transfer } from "./effect.ts";

/** The changes to the work tree, and the folders that `-C` puts them in. Staging and committing change nothing. */
export function gitEffects(args: Argument[], stdin: Text | undefined): { effects: Effect[]; folders: Text[] } {
  const global = readOptions(args, { valued: "-C -c --git-dir --work-tree", stopAtOperand: true });
  const [subcommand, ...rest] = global.operands;
  return { effects: subcommandEffects(subcommand?.text ?? "", rest, stdin), folders: global.values("-C") };
}

function subcommandEffects(subcommand: string, args: Argument[], stdin: Text | undefined): Effect[] {
  const given = readOptions(args, { valued: "-b -B -c -C -s --source -m --message" });
  const { has, operands } = given;
  if (has("--dry-run --help")) return [];
  // Git matches quoted patterns itself.
  const paths = operands.map((path): Argument => (/[*?]/.test(path.text) ? { ...path, glob: true } : path));
  switch (subcommand) {
    case "rm":
      return has("--cached -n") ? [] : remove(paths, has("-r"));
    case "mv":
      return has("-n") ? [] : transfer("move", given);
    case "restore":
      return has("--staged -S") && !has("--worktree -W") ? [] : changeBelow(paths);
    case "checkout":
    case "switch": {
      const dashes = args.findIndex(({ text }) => text === "--");
      if (dashes >= 0) return changeBelow(args.slice(dashes + 1));
      return has("-b -B -c -C") && operands.length === 0 ? [] : changeBelow([]);
    }
    case "apply":
      return has("--check --stat --numstat --cached") ? [] : changeBelow([], addedLines(stdin));
    case "clean":
      return has("-n") ? [] : changeBelow(paths);
    case "reset":
      return has("--hard --merge --keep") ? changeBelow([]) : [];
    case "stash":
      return /^(list|show|drop|clear|create)$/.test(operands[0]?.text ?? "") ? [] : changeBelow([]);
    default:
      return /^(am|cherry-pick|merge|pull|rebase|revert)$/.test(subcommand) ? changeBelow([]) : [];
  }
}

/** The text that a unified diff adds. */
export function addedLines(diff: Text | undefined): Text | undefined {
  const lines = diff?.text.split("\n").filter((line) => line.startsWith("+") && !line.startsWith("+++ "));
  return lines && { text: lines.map((line) => line.slice(1)).join("\n"), exact: false };
}
