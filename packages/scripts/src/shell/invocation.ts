import type { Argument } from "../facts/argument.ts";
import { readData } from "../facts/data.ts";
import { deviceStream, type Process } from "../facts/process.ts";
import type { Reader } from "../facts/reader.ts";
import { type Result, UNSURE } from "../facts/result.ts";
import type { Site } from "../facts/site.ts";
import { union, type Value } from "../facts/value.ts";

/** A call of a program that is followed like a builtin. */
export interface Invocation {
  reader: Reader;
  process: Process;
  name: string;
  args: readonly Argument[];
  site: Site;
}

export function print({ reader, process, site }: Invocation, value: Value): Result {
  reader.write(process.stdout, value, site);
  return UNSURE;
}

/** What a program reads, from the files that it is given or else from stdin. */
export function input({ reader, process, name, site }: Invocation, files: readonly Argument[]): Value {
  if (files.length === 0) return reader.readStdin(process, name, site);
  return union(
    files.map((file) => {
      if (file.text === "-") return reader.readStdin(process, name, site);
      if (deviceStream(file.text) !== "stdin") return readData(reader, process, file.value);
      const stdin = process.stdin.kind === "event" ? { ...process.stdin, device: file.site } : process.stdin;
      return reader.readStdin({ ...process, stdin }, name, site);
    }),
  );
}
