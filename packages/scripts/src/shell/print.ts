import { decodeEscapes } from "@canarygate/shell";
import type { Argument } from "../facts/argument.ts";
import { approximated, concatenate, mapTexts, spaced } from "../facts/operations.ts";
import { type Result, SUCCESS } from "../facts/result.ts";
import type { Site } from "../facts/site.ts";
import { textValue, UNKNOWN, union, type Value } from "../facts/value.ts";
import { type Shell, setVariable } from "./context.ts";

export function print(shell: Shell, args: readonly Argument[], site: Site, name: string): Result {
  const [first, second] = args;
  if (name === "printf" && first?.text === "-v" && second) {
    setVariable(shell, second.text, format(args.slice(2), site));
    return SUCCESS;
  }
  const value = name === "echo" ? echo(args, site) : format(first?.text === "--" ? args.slice(1) : args, site);
  shell.reader.write(shell.process.stdout, value, site);
  return { ...SUCCESS, alwaysZero: { after: name, site } };
}

function echo(args: readonly Argument[], site: Site): Value {
  const words = args.filter(({ text }) => !/^-[neE]+$/.test(text)).map((arg) => arg.value);
  const value = spaced(words, site);
  // What a backslash does depends on the options and on the shell.
  return value.flatMap((atom) => (atom.kind === "text" && /\\[^"]/.test(atom.text) ? approximated([atom]) : [atom]));
}

function format([template, ...values]: readonly Argument[], site: Site): Value {
  if (!template) return textValue("");
  if (/^%[sb](\\n)?$/.test(template.text)) return union(values.map((arg) => arg.value));
  if (values.length === 0) return mapTexts(template.value, decodeEscapes);
  const pieces = template.text.split(/%[-+ #\d.]{0,12}[a-zA-Z]/).map((piece) => textValue(decodeEscapes(piece)));
  const value = concatenate(
    pieces.flatMap((piece, index) => (index > 0 ? [values[index - 1]?.value ?? UNKNOWN, piece] : [piece])),
    template.site ?? site,
  );
  const isPlain = template.exact && !/%[^sd]/.test(template.text) && values.length === pieces.length - 1;
  return isPlain ? value : approximated(value);
}
