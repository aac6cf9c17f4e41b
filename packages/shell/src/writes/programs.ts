import { readFind } from "../commands/find.ts";
import { readOptions } from "../commands/options.ts";
import type { Argument, Invocation, Text, WriteEffect } from "../model.ts";
import { changeFolder } from "../paths.ts";
import { exactly } from "../syntax/expand.ts";
import { changeBelow, type Effect, remove, transfer, writeTo } from "./effect.ts";
import { addedLines, gitEffects } from "./git.ts";
import { inlineCodeEffects, perlEffects } from "./interpreters.ts";
import { isDevice, type Location, locate } from "./locate.ts";
import { readSed } from "./sed.ts";

/** The files that a program changes through its arguments. Redirects are the shell's doing, and are read elsewhere. */
export function findWrites({ program, args, folder }: Invocation, stdin: Text | undefined): (Location & WriteEffect)[] {
  const git = program === "git" ? gitEffects(args, stdin) : undefined;
  const base = (git?.folders ?? []).reduce(changeFolder, folder);
  return (git?.effects ?? programEffects(program, args, stdin))
    .filter(({ file }) => file.text !== "" && file.text !== "-" && !isDevice(file.text))
    .map(({ file, ...effect }) => {
      const location = locate(file, base);
      if (!("from" in effect)) return { ...effect, ...location };
      if (effect.from.text === "/dev/null") return { kind: "write", append: false, content: exactly(""), ...location };
      return { kind: effect.kind, from: locate(effect.from, base).path, ...location };
    });
}

function programEffects(program: string, args: Argument[], stdin: Text | undefined): Effect[] {
  const read = (valued?: string) => readOptions(args, { valued });
  switch (program) {
    case "tee":
    case "sponge":
      return writeTo(read().operands, read().has("-a --append"), stdin);
    case "touch":
      return writeTo(read("-d --date -r --reference -t").operands, true, exactly(""));
    case "truncate": {
      const { operands, values } = read("-s --size -r --reference");
      return writeTo(operands, false, values("-s --size")[0]?.text === "0" ? exactly("") : undefined);
    }
    case "dd":
      return ddEffects(args, stdin);
    case "rm":
    case "unlink":
      return remove(read().operands, read().has("-r -R --recursive"));
    case "rimraf":
    case "trash":
      return remove(read().operands, true);
    case "shred":
      return remove(read("-n -s").operands, false);
    case "find": {
      const { deletes, matches } = readFind(args);
      return deletes ? remove(matches, false) : [];
    }
    case "mv":
      return transfer("move", read("-t --target-directory -S --suffix"));
    case "cp":
    case "ln":
    case "install": {
      const given = read("-t --target-directory -S --suffix -m --mode -o --owner -g --group");
      if (program === "install" && given.has("-d --directory")) return [];
      const readsStdin = given.operands[0]?.text === "/dev/stdin";
      return readsStdin ? writeTo(given.operands.slice(1), false, stdin) : transfer("copy", given);
    }
    case "sed":
    case "gsed": {
      const { inPlace, files, changes } = readSed(args);
      return inPlace ? files.map((file) => ({ kind: "edit", file, changes })) : [];
    }
    case "awk":
    case "gawk": {
      const { operands, values, has } = read("-i -v -F -f");
      const files = values("-i")[0]?.text === "inplace" ? operands.slice(has("-f") ? 0 : 1) : [];
      return files.map((file) => ({ kind: "edit", file, changes: [] }));
    }
    case "perl":
    case "ruby":
      return perlEffects(args, stdin);
    case "sort":
      return writeTo(read("-o --output -k -t").values("-o --output"), false);
    case "curl":
      return writeTo(read("-o --output -H -d -X -u").values("-o --output"), false);
    case "wget":
      return writeTo(read("-O --output-document").values("-O --output-document"), false);
    case "patch":
    case "apply_patch":
      return read().has("--dry-run") ? [] : changeBelow([], addedLines(stdin ?? args[0]));
    case "rsync":
      return read().has("-n --dry-run") ? [] : changeBelow(read("-e --exclude --include").operands.slice(-1));
    case "tar": {
      const given = read("-C --directory -f --file");
      const extracts = given.has("-x --extract") || /^[a-z]*x[a-z]*$/.test(args[0]?.text ?? "");
      return extracts ? changeBelow(given.values("-C --directory")) : [];
    }
    case "unzip":
      return read("-d").has("-l -t -p") ? [] : changeBelow(read("-d").values("-d"));
    default:
      return /^(python[\d.]*|node|bun)$/.test(program) ? inlineCodeEffects(args, stdin) : [];
  }
}

function ddEffects(args: Argument[], stdin: Text | undefined): Effect[] {
  const setting = (name: string) => {
    const arg = args.findLast(({ text }) => text.startsWith(`${name}=`));
    return arg && { text: arg.text.slice(name.length + 1), exact: arg.exact };
  };
  const [input, output] = [setting("if"), setting("of")];
  const content = input ? (input.text === "/dev/null" ? exactly("") : undefined) : stdin;
  return writeTo(output ? [output] : [], setting("oflag")?.text.includes("append") ?? false, content);
}
