import { stripTrailingCommas } from "@canarygate/config";
import type { LoadFaultArguments } from "@canarygate/hosts";
import type { Repair } from "../model/fault.ts";
import type { HostRule } from "./rule.ts";

const FIXES: Record<LoadFaultArguments["settings-unparseable"]["kind"], string> = {
  comment: "Remove the comments.",
  "trailing-comma": "Remove the trailing comma.",
  bom: "Save the file as UTF-8 without a byte order mark.",
  "utf-16": "Save the file as UTF-8.",
  encoding: "Save the file as UTF-8.",
  "code-page": "Save the file as UTF-8.",
  empty: "Write {} in the file, or delete it.",
  syntax: "Mend the syntax at this place.",
};

/** The fix for a settings file that can't be parsed, and the repair that takes its trailing commas out. */
export const mendSyntax: Pick<HostRule<"settings-unparseable">, "fix" | "fromHost"> = {
  fix: ({ kind }) => FIXES[kind],
  fromHost({ kind }, { file, setUp }) {
    const text = (kind === "trailing-comma" && setUp.files.text(file)) || "";
    const stripped = stripTrailingCommas(text);
    const repair: Repair[] = [];
    for (let start = 0; start < text.length; start++) {
      if (text[start] !== stripped[start - repair.length])
        repair.push({ kind: "text", file, start, end: start + 1, text: "" });
    }
    return { repair };
  },
};
