import { readBytes } from "@canarygate/files";
import { parse } from "dotenv";
import { mayBeSecret, mayNameSecret } from "../secrets/names.ts";

/** What a `.env` file sets, without its secrets. Node's own parser won't do, as it loses a variable after a line of spaces. */
export function readVariables(file: string, skippedLine?: RegExp): Record<string, string> {
  const content = readBytes(file);
  if (content.status !== "read") return {};
  const lines = content.bytes.toString().split("\n");
  const all = Object.entries(parse(lines.filter((line) => !skippedLine?.test(line)).join("\n")));
  return Object.fromEntries(all.filter(([name, value]) => !(mayNameSecret(name) && mayBeSecret(value))));
}

/** The text of a `.env` file with only those variables, each on a line that starts as it did. Undefined without a file. */
export function variablesWithoutSecrets(file: string): string | undefined {
  const content = readBytes(file);
  if (content.status !== "read") return undefined;
  const variables = new Map(Object.entries(readVariables(file)));
  const starts = content.bytes.toString().matchAll(/(?<![^\n])[ \t\uFEFF]*(?:export +)?([\w.-]+) *=/g);
  const lines = [...starts].map(([start, name = ""]) => {
    const value = variables.get(name);
    // Codex fills variables in only between double quotes.
    return value === undefined ? "" : `${start}${/[$']/.test(value) ? `"${value}"` : `'${value}'`}\n`;
  });
  return lines.join("");
}
