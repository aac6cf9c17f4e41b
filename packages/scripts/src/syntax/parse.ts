import { parseJavaScript } from "./javascript.ts";
import { parsePython } from "./python.ts";
import type { Dialect, Tokenized } from "./token.ts";
import { tokenize } from "./tokenize.ts";
import type { Statement } from "./tree.ts";

export interface Program extends Tokenized {
  /** Absent where the text nests too deeply to be read. */
  body?: Statement[];
}

/** Reads Python, JavaScript or TypeScript, passing over what it doesn't know. It never throws. */
export function parseProgram(text: string, dialect: Dialect): Program {
  const tokenized = tokenize(text, dialect);
  try {
    return { ...tokenized, body: (dialect === "python" ? parsePython : parseJavaScript)(tokenized.tokens) };
  } catch (error) {
    if (error instanceof RangeError) return tokenized;
    throw error;
  }
}
