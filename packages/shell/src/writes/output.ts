import { readOptions } from "../commands/options.ts";
import { decodeEscapes, printf } from "../commands/printf.ts";
import type { Argument, Invocation, ShellOptions, Text } from "../model.ts";
import { isAbsolute } from "../paths.ts";
import { exactly, joinTexts } from "../syntax/expand.ts";
import { readSed } from "./sed.ts";

const SILENT = /^(|:|true|false|cd|export|local|set|test|\[|mkdir|touch|sleep)$/;

/** What a command prints, where its arguments and input settle that. */
export function predictOutput(
  { program, args, folder }: Invocation,
  stdin: Text | undefined,
  { repositoryRoot }: ShellOptions,
): Text | undefined {
  switch (program) {
    case "echo":
      return echo(args);
    case "printf": {
      const [format, ...values] = args[0]?.text === "--" ? args.slice(1) : args;
      return !format || format.text === "-v" ? exactly("") : printf(format, values);
    }
    case "cat":
      return cat(args, stdin);
    case "tee":
      return stdin;
    case "envsubst":
    case "jq":
    case "sort":
    case "uniq":
      return stdin && { text: stdin.text, exact: false };
    case "sed": {
      const texts = [stdin?.text ?? "", ...readSed(args).changes.map(({ to }) => to)].filter(Boolean);
      return texts.length > 0 ? { text: texts.join("\n"), exact: false } : undefined;
    }
    case "pwd":
      return folder !== undefined && isAbsolute(folder) ? exactly(`${folder}\n`) : undefined;
    case "mktemp":
      return args.every(({ text }) => text === "-d") ? { text: "/tmp/tmp.XXXXXXXXXX\n", exact: false } : undefined;
    case "git": {
      const asksForRoot = args[0]?.text === "rev-parse" && args[1]?.text === "--show-toplevel";
      return asksForRoot && repositoryRoot !== undefined ? exactly(`${repositoryRoot}\n`) : undefined;
    }
    default:
      return SILENT.test(program) ? exactly("") : undefined;
  }
}

function echo(args: Argument[]): Text {
  const firstWord = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const start = firstWord < 0 ? args.length : firstWord;
  const flags = joinTexts(args.slice(0, start)).text;
  const { text, exact } = joinTexts(args.slice(start), " ");
  return {
    text: (flags.includes("e") ? decodeEscapes(text) : text) + (flags.includes("n") ? "" : "\n"),
    exact: exact && !args.some(({ glob }) => glob),
  };
}

function cat(args: Argument[], stdin: Text | undefined): Text | undefined {
  const { operands, options } = readOptions(args);
  const files = operands.filter(({ text }) => text !== "-" && text !== "/dev/null");
  const readsStdin = operands.length === 0 || operands.some(({ text }) => text === "-");
  if (!readsStdin) return files.length === 0 ? exactly("") : undefined;
  return stdin && { text: stdin.text, exact: stdin.exact && files.length + options.length === 0 };
}
