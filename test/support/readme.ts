import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Example {
  code: string;
  /** The lines that it must print, in order: the text after each `// =>`. */
  prints: string[];
}

export function readmeExamples(dir: string): Example[] {
  const blocks = readFileSync(join(dir, "README.md"), "utf8").matchAll(/^```ts\n(.*?)^```$/gms);
  return [...blocks].map(([, code = ""]) => ({
    code,
    prints: [...code.matchAll(/\/\/ => (.*)$/gm)].map(([, text = ""]) => text.trim()),
  }));
}

/** What an example should have printed and didn't. Lines that it doesn't mark may come in between. */
export function missingOutput({ prints }: Example, stdout: string): string[] {
  let found = 0;
  for (const line of stdout.split("\n")) if (line.trim() === prints[found]) found++;
  return prints.slice(found);
}
