import type { Argument } from "../start/argument.ts";
import { readData } from "../trace/data.ts";
import { deviceStream, type Process } from "../trace/process.ts";
import type { Site } from "../trace/site.ts";
import type { Tracer } from "../trace/tracer.ts";
import { union, type Value } from "../trace/value.ts";
import { type Result, UNSURE } from "./context.ts";

/** A call of a program that is followed like a builtin. */
export interface Invocation {
  tracer: Tracer;
  process: Process;
  name: string;
  args: readonly Argument[];
  site: Site;
}

export function print({ tracer, process, site }: Invocation, value: Value): Result {
  tracer.write(process.stdout, value, site);
  return UNSURE;
}

/** What a program reads, from the files that it is given or else from stdin. */
export function input({ tracer, process, name, site }: Invocation, files: readonly Argument[]): Value {
  if (files.length === 0) return tracer.readStdin(process, name, site);
  return union(
    files.map((file) => {
      if (file.text === "-") return tracer.readStdin(process, name, site);
      if (deviceStream(file.text) !== "stdin") return readData(tracer, process, file.value);
      const stdin = process.stdin.kind === "event" ? { ...process.stdin, device: file.site } : process.stdin;
      return tracer.readStdin({ ...process, stdin }, name, site);
    }),
  );
}
