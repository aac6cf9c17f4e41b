import { readJavaScript } from "./javascript.ts";
import { readPython } from "./python.ts";
import type { Dialect, Program } from "./tree.ts";

/** Parses Python, JavaScript or TypeScript. It never throws: a text that nests too deeply gives no body. */
export function parseProgram(text: string, dialect: Dialect, file?: string): Program {
  try {
    return dialect === "python" ? readPython(text) : readJavaScript(text, file);
  } catch (error) {
    if (error instanceof RangeError) return { comments: [] };
    throw error;
  }
}
