import { stripTrailingCommas } from "@canarygate/config";
import type { LoadFaultArguments } from "@canarygate/hosts";
import type { SetUp } from "@canarygate/reading";
import type { Repair } from "../model/fault.ts";

export const SYNTAX_FIXES: Record<LoadFaultArguments["settings-unparseable"]["kind"], string> = {
  comment: "Remove the comments.",
  "trailing-comma": "Remove the trailing comma.",
  bom: "Save the file as UTF-8 without a byte order mark.",
  "utf-16": "Save the file as UTF-8.",
  encoding: "Save the file as UTF-8.",
  "code-page": "Save the file as UTF-8.",
  empty: "Write {} in the file, or delete it.",
  syntax: "Mend the syntax at this place.",
};

/** Takes the trailing commas out of a settings file. */
export function commaRepairs(file: string, { files }: SetUp): Repair[] {
  const text = files.text(file) ?? "";
  const stripped = stripTrailingCommas(text);
  const repairs: Repair[] = [];
  for (let start = 0; start < text.length; start++) {
    if (text[start] !== stripped[start - repairs.length])
      repairs.push({ kind: "text", file, start, end: start + 1, text: "" });
  }
  return repairs;
}
