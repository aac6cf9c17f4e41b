import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { formatExplanation, formatReport, reportFormats } from "../src/index.ts";
import { widthOf } from "../src/text/wrap.ts";
import { markdownStructure, runnerCommands, sarifErrors, xmlElements } from "./support/readers.ts";
import { explanation, reportWith } from "./support/reports.ts";

const FRAGMENTS = [
  ...["\u001b[2J", "\u001b]8;;x\u0007", "\u009b31m", "\r", "\n", "\n\n", "\t", "\0", "\b", "\u007f", "\u0085"],
  ...["\u202e", "\u2066", "\u200f", "\u061c", "\u2028", "\ufeff", "\uffff", "\ud800", "\u{e0041}"],
  ...[
    "::",
    ":",
    "::error::x",
    "::stop-commands::x",
    "##[error]",
    "##vso[task.complete]",
    "##teamcity[x]",
    "#",
    "%0A",
    ",",
  ],
  ...["<b>", "</failure>", "<!--", "]]>", "&amp;", "&", '"', "'", "\\", "{0}"],
  ...["`", "```", "**", "_", "~~", "|", "[a](b)", "![a](b)", "# ", "- ", "+ ", "1. ", "1) ", "> ", "---", "==="],
  ...["http://example.com", "www.example.com", "a@example.com", " ", "    ", "\u00a0", "word", "日本語", "e\u0301"],
];
const hostile = fc
  .array(fc.constantFrom(...FRAGMENTS), { minLength: 1, maxLength: 12 })
  .map((fragments) => fragments.join(""))
  .filter((text) => text.trim() !== "");
const width = fc.integer({ min: 30, max: 130 });
const SEEDED = { seed: 20_260_101, numRuns: runs(200) };
const STEERING = /[^\P{Cc}\n]|[\p{Cs}\u202a-\u202e\u2066-\u2069\u200e\u200f\u061c\u2028\u2029\ufeff\uffff\u{e0041}]/u;

test.each(reportFormats)("%s holds nothing that steers a terminal or a runner", (format) => {
  const commandsOf = (output: string) => runnerCommands(output).map((line) => line.split(" ")[0]);
  const ours = commandsOf(formatReport(reportWith("plain"), format));
  fc.assert(
    fc.property(hostile, width, (text, width) => {
      const output = formatReport(reportWith(text), format, { width });
      expect(output).not.toMatch(STEERING);
      expect(output).not.toMatch(/##(vso|teamcity)?\[/);
      expect(commandsOf(output)).toEqual(ours);
    }),
    SEEDED,
  );
});

test("nor does an explanation", () => {
  fc.assert(
    fc.property(hostile, width, (text, width) => {
      const hooks = reportWith(text).hooks.map((hook) => ({ ...hook, ran: true, stdout: text }));
      const output = formatExplanation(explanation({ hooks }), { width });
      expect(output).not.toMatch(STEERING);
      expect(runnerCommands(output)).toEqual([]);
    }),
    SEEDED,
  );
});

test("JSON loses nothing", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      expect(JSON.parse(formatReport(reportWith(text), "json"))).toEqual(reportWith(text));
    }),
    SEEDED,
  );
});

test.each([
  ["sarif", sarifErrors],
  ["junit", (xml: string) => xmlElements(xml).map(({ name, attributes }) => [name, Object.keys(attributes)])],
  ["markdown", markdownStructure],
] as const)("%s keeps its structure", (format, structureOf) => {
  const expected = structureOf(formatReport(reportWith("plain"), format));
  fc.assert(
    fc.property(hostile, (text) => {
      expect(structureOf(formatReport(reportWith(text), format))).toEqual(expected);
    }),
    SEEDED,
  );
});

test("the terminal report fits any width", () => {
  fc.assert(
    fc.property(hostile, width, (text, width) => {
      const report = reportWith(text);
      for (const hook of report.hooks) hook.proof = { rerun: `echo '${text.replace(/['\n]/g, "")}'` };
      const lines = formatReport(report, "text", { width }).split("\n");
      expect(lines.filter((line) => widthOf(line) > width)).toEqual([]);
    }),
    SEEDED,
  );
});
