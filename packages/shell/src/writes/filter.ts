import { readOptions } from "../commands/options.ts";
import type { Argument, Filter, Invocation, TextChange } from "../model.ts";
import { locate } from "./locate.ts";
import { readSed } from "./sed.ts";
import { readSedScript } from "./sed-script.ts";

type Reading = { files: Argument[]; changes: TextChange[] };

/** What a program prints, if that is the text of files after changes that sed could make. */
export function readFilter({ program, args, folder }: Invocation): Filter | undefined {
  const reading = args.every(({ exact }) => exact) ? readArguments(program, args) : undefined;
  if (!reading || reading.files.length === 0) return undefined;
  const files = reading.files.map((file) => locate(file, folder));
  if (files.some(({ pathKind }) => pathKind !== "literal")) return undefined;
  return { files: files.map(({ path }) => path), changes: reading.changes };
}

function readArguments(program: string, args: Argument[]): Reading | undefined {
  if (program === "cat") return { files: readOptions(args).operands, changes: [] };
  if (program === "head") return readHead(args);
  if (program !== "sed") return undefined;
  const { files, changes } = readSed(args);
  const printsAll = !readOptions(args, { valued: "-e" }).has("-n --quiet --silent -f --file -i --in-place");
  return printsAll && changes.length > 0 ? { files, changes } : undefined;
}

function readHead(args: Argument[]): Reading | undefined {
  const flags = args.slice(0, -1).map(({ text }) => text);
  const lines = /^-(?:n ?)?(\d{1,9})$/.exec(flags.join(" "))?.[1];
  if (lines === undefined) return undefined;
  return { files: args.slice(-1), changes: readSedScript(`${Number(lines) + 1},$d`, "basic") };
}
