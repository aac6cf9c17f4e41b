import { posix, win32 } from "node:path";
import type { Report, ReportOptions } from "../model/options.ts";
import { groupsOf } from "../summary/group.ts";
import { escapeText, formatJson } from "../text/escape.ts";
import { type Concern, concernsOf, firstOf, wordsOf } from "./concerns.ts";

/** Code scanning rejects a whole file that has more results. */
const MAX_RESULTS = 25_000;
const ROOT = "%SRCROOT%";

/** In a SARIF message, `[text](target)` is a link and `{0}` a placeholder. */
function message(...lines: string[]) {
  return { text: lines.map(escapeText).join("\n").replaceAll("](", "]\\(").replace(/[{}]/g, "$&$&") };
}

function artifactOf(file: string) {
  // The round trip through bytes mends lone surrogates, which can't be percent-encoded.
  const path = Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
  if (posix.isAbsolute(file)) return { uri: `file://${path}` };
  if (win32.isAbsolute(file)) return { uri: `file:///${path.replace("%3A", ":")}` };
  return { uri: path, uriBaseId: ROOT };
}

function resultOf(concern: Concern, ruleIndex: number) {
  // Code scanning rejects a result without a location, so one about the whole project points at its root.
  const { file, line, column } = concern.position ?? { file: ".", line: 1, column: 1 };
  return {
    ruleId: concern.code,
    ruleIndex,
    level: concern.level,
    message: message(...wordsOf(concern)),
    locations: [
      {
        physicalLocation: {
          artifactLocation: artifactOf(file),
          region: { startLine: line, startColumn: column, endLine: line },
        },
      },
    ],
    properties: { hooks: concern.hookIds },
  };
}

export function formatSarif(report: Report, options: ReportOptions): string {
  // Code scanning ignores `suppressions`, so a waived finding would raise an alert like any other.
  const concerns = firstOf(
    concernsOf(report, options).filter(({ waived }) => !waived),
    MAX_RESULTS,
  );
  const rules = groupsOf(concerns, ({ code }) => code).map(([{ code, rule }]) => ({
    id: code,
    shortDescription: message(rule.title),
    fullDescription: message(rule.help),
    help: message(rule.help),
  }));
  const ids = rules.map(({ id }) => id);
  return formatJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "canarygate", version: options.version, rules } },
        originalUriBaseIds: { [ROOT]: { description: message("The root of the repository.") } },
        columnKind: "utf16CodeUnits",
        results: concerns.map((concern) => resultOf(concern, ids.indexOf(concern.code))),
      },
    ],
  });
}
