import type { Tool } from "../model/call.ts";
import type { Fields } from "./values.ts";

// What a payload says where the call leaves it open.
export const USUAL_PROMPT = "Please continue.";
export const USUAL_MESSAGE = "Done. The change is complete.";
export const TURN_ID = "3f0c1a52-7d4e-4b19-9c66-0a8e5d2b7f41";
export const AGENT_ID = "a5c1d0e97b3f24680";

/** A tool of which nothing is known but its name. */
export function bareTool(name: string, kind: Tool["kind"] = "other"): Tool {
  return { name, kind, input: ({ subject }) => ({ query: subject }) };
}

export function jsonLines(records: readonly Fields[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}
