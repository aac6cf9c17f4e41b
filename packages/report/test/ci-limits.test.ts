import { expect, test } from "vitest";
import { formatReport, type Report } from "../src/index.ts";
import { runnerCommands, xmlElements } from "./support/readers.ts";
import { deadHook, finding, hook, run, warning } from "./support/reports.ts";

const many = (amount: number, make = finding) =>
  Array.from({ length: amount }, (_, index) => make({ line: index + 1 }));
const resultsOf = (report: Report) => JSON.parse(formatReport(report, "sarif")).runs[0].results;
const casesOf = (xml: string) =>
  xmlElements(xml)
    .filter(({ name }) => name === "testcase")
    .map(({ attributes }) => attributes);

test("SARIF leaves out what is accepted or skipped, as code scanning would raise an alert for it", () => {
  const accepted = deadHook({ findings: [finding({ accepted: true })] });
  const skipped = hook({ status: "unproven", skipped: "a model", findings: [warning()] });
  expect(resultsOf(run([accepted, skipped], [warning({ accepted: true, line: 2 })]))).toEqual([]);
  expect(resultsOf(run([accepted, deadHook({ id: "Stop[]#0" })]))).toHaveLength(1);
});

test("SARIF has no more results than code scanning takes, and keeps the errors", () => {
  const results = resultsOf(run([deadHook()], many(25_000, warning)));
  expect([results.length, results[0].level]).toEqual([25_000, "error"]);
  expect(results.at(-1).message.text).toMatch(/^2 more findings/);
});

test("the tenth annotation of a level counts those that GitHub would drop", () => {
  const commands = runnerCommands(formatReport(run([hook()], [...many(12), ...many(10, warning)]), "github"));
  expect(commands).toHaveLength(20);
  expect(commands.filter((line) => line.includes("more-findings"))).toEqual([
    expect.stringMatching(/^::error title=canarygate more-findings::3 more findings/),
  ]);
});

test("a long annotation keeps its fix within the runner's limit", () => {
  const [command = ""] = runnerCommands(
    formatReport(run([hook()], [finding({ message: "a ".repeat(3000) })]), "github"),
  );
  expect(command.slice(0, 4096)).toMatch(/…%0AFix: Mend it\.$/);
});

test("Markdown fits into a job summary, and says that it was cut", () => {
  const findings = many(600).map((one) => ({ ...one, message: "é".repeat(1000) }));
  const markdown = formatReport(run([hook()], findings), "markdown");
  expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(1024 * 1024);
  expect(markdown.slice(-200)).toMatch(/The rest is left out.*\n\n\*\*The errors above need attention/);
});

test("Markdown mentions nobody and refers to no issue", () => {
  const markdown = formatReport(run([hook()], [finding({ message: "@team #12" })]), "markdown");
  expect(markdown).toContain("\\@&#8203;team \\#&#8203;12");
});

test("JUnit cases have names of their own, and paths from the repository's root", () => {
  const xml = formatReport(run([hook()], [finding(), finding({ message: "So is this." })]), "junit", { folder: "app" });
  expect(casesOf(xml).map(({ name, file }) => [name, file])).toEqual([
    ["some-fault at app/gate.sh:7", "app/gate.sh"],
    ["some-fault at app/gate.sh:7 (2)", "app/gate.sh"],
    ["PreToolUse[Bash]#0", "app/.claude/settings.json"],
  ]);
});

test("JUnit has a passing case where there is nothing to report", () => {
  const xml = formatReport({ version: 1, kind: "diff", range: "a..b", files: 1, hooks: [], findings: [] }, "junit");
  expect(casesOf(xml)).toEqual([{ name: "no findings", classname: "canarygate.diff" }]);
});

test("a hook's words attach no file to a JUnit case", () => {
  expect(formatReport(run([hook({ evidence: "[[ATTACHMENT|.env]]" })]), "junit")).not.toContain("[[ATTACHMENT|");
});
