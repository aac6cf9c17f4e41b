import { posix } from "node:path";
import type { ParsedOptions } from "../commands/options.ts";
import type { Argument, Text, WriteEffect } from "../model.ts";
import { exactly } from "../syntax/expand.ts";

/** A write whose paths are still as the program was given them. */
export type Effect = { file: Argument } & (
  | Exclude<WriteEffect, { from: string }>
  | { kind: "move" | "copy"; from: Argument }
);

export function writeTo(files: Argument[], append: boolean, content?: Text): Effect[] {
  return files.map((file) => ({ kind: "write", file, append, ...(content && { content }) }));
}

export function remove(files: Argument[], recursive: boolean): Effect[] {
  return files.map((file) => ({ kind: "remove", file, recursive }));
}

/** With no paths, anything in the working folder may change. */
export function changeBelow(paths: Argument[], content?: Text): Effect[] {
  const files = paths.length > 0 ? paths : [exactly(".")];
  return files.map((file) => ({ kind: "unspecified", file, ...(content && { content }) }));
}

/** `SOURCE DESTINATION`, `SOURCE… FOLDER` or `-t FOLDER SOURCE…`. */
export function transfer(kind: "move" | "copy", { operands, values }: ParsedOptions<Argument>): Effect[] {
  const [folder] = values("-t --target-directory");
  const destination = folder ?? operands.at(-1);
  const sources = folder ? operands : operands.slice(0, -1);
  if (!destination) return [];
  const isFolder = folder !== undefined || sources.length > 1 || /(^|\/)\.{0,2}$/.test(destination.text);
  return sources.map((from) => {
    if (!isFolder && !from.glob) return { kind, from, file: destination };
    const text = posix.join(destination.text, posix.basename(from.text));
    return { kind, from, file: { ...from, text, exact: from.exact && destination.exact } };
  });
}
