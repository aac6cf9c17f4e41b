import type { Text } from "../model.ts";

export interface OptionSyntax {
  /** The options that take a value, between spaces: `"-u --user"`. */
  valued?: string;
  /** Short options whose value is optional and must be attached, as in `sed -i.bak`. */
  attached?: string;
  /** Options end at the first operand, as they do for a program that starts another. */
  stopAtOperand?: boolean;
}

export interface ParsedOptions<T extends Text> {
  /** In order, with clusters such as `-rf` taken apart. */
  options: { name: string; value?: Text }[];
  operands: T[];
  /** Whether any of these options, between spaces, was given. */
  has(names: string): boolean;
  values(names: string): Text[];
}

/** Splits a program's arguments into options and operands, by getopt's conventions. */
export function readOptions<T extends Text>(args: readonly T[], syntax: OptionSyntax = {}): ParsedOptions<T> {
  const valued = syntax.valued?.split(" ") ?? [];
  const attached = syntax.attached?.split(" ") ?? [];
  const options: ParsedOptions<T>["options"] = [];
  const operands: T[] = [];
  let optionsEnded = false;
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as T;
    const { text, exact } = arg;
    if (optionsEnded || !text.startsWith("-") || text === "-") {
      operands.push(arg);
      optionsEnded ||= syntax.stopAtOperand === true;
    } else if (text === "--") {
      optionsEnded = true;
    } else if (valued.includes(text)) {
      options.push({ name: text, value: args[++index] });
    } else if (text.startsWith("--")) {
      const equals = text.indexOf("=");
      if (equals < 0) options.push({ name: text });
      else options.push({ name: text.slice(0, equals), value: { text: text.slice(equals + 1), exact } });
    } else {
      for (let at = 1; at < text.length; at++) {
        const name = `-${text[at]}`;
        if (valued.includes(name) || attached.includes(name)) {
          const rest = { text: text.slice(at + 1), exact };
          options.push({ name, value: rest.text || attached.includes(name) ? rest : args[++index] });
          break;
        }
        options.push({ name });
      }
    }
  }
  const named = (names: string) => {
    const wanted = names.split(" ");
    return options.filter(({ name }) => wanted.includes(name));
  };
  return {
    options,
    operands,
    has: (names) => named(names).length > 0,
    values: (names) => named(names).flatMap(({ value }) => value ?? []),
  };
}
