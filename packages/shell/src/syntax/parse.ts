import { parse as parseBash, type Script } from "unbash";
import { walk } from "./walk.ts";

const MAX_LENGTH = 32 * 1024 * 1024;
const MAX_DEPTH = 400;

export interface SyntaxFault {
  message: string;
  /** In UTF-16 code units from the start of the source. */
  offset: number;
}

export interface ParseResult {
  /** As much as could be read. Empty when a limit was passed. */
  script: Script;
  /** Those inside substitutions too. */
  errors: SyntaxFault[];
  /** Set when the source was refused for its size or nesting, which is no fault in its syntax. */
  limit?: "size" | "nesting";
}

/** Parses Bash, up to 32 Mi characters and a tree 400 nodes deep. Never throws. */
export function parse(source: string): ParseResult {
  if (source.length > MAX_LENGTH) return refuse("size", `longer than ${MAX_LENGTH} characters`);
  try {
    const script = parseBash(source);
    const errors = collectErrors(script);
    if (!errors.some(({ message }) => message.endsWith("depth exceeded"))) return { script, errors };
  } catch {
    // Our depth limit, or the stack's.
  }
  return refuse("nesting", "nested too deeply");
}

/** Also forces every lazy part of the tree, so that no later walk can throw or overflow the stack. */
function collectErrors(script: Script): SyntaxFault[] {
  const errors: SyntaxFault[] = [];
  walk(script, (node, ancestors) => {
    if (ancestors.length > MAX_DEPTH) throw new RangeError("nesting");
    if (node.type !== "Script" || !node.errors) return;
    // Inside escaped backticks, positions index a decoded copy: point at the backticks instead.
    const decoded = [...ancestors, node].findIndex((each) => each.type === "Script" && each.source !== undefined);
    for (const { message, pos } of node.errors) errors.push({ message, offset: ancestors[decoded - 1]?.pos ?? pos });
  });
  return errors.sort((a, b) => a.offset - b.offset);
}

function refuse(limit: "size" | "nesting", message: string): ParseResult {
  return { script: parseBash(""), errors: [{ message, offset: 0 }], limit };
}
