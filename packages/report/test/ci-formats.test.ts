import { expect, test } from "vitest";
import { formatReport } from "../src/index.ts";
import { runnerCommands, sarifErrors, xmlElements } from "./support/readers.ts";
import { deadHook, finding, hook, run, warning } from "./support/reports.ts";

const rules = { "some-fault": { title: "A fault", help: "Why it matters." } };
const mixed = run(
  [hook(), deadHook(), hook({ id: "Stop[]#0", status: "unproven", skipped: "a model" })],
  [warning({ file: ".canarygate.json", line: 2 })],
);
const sarifRun = (...args: [report: typeof mixed, options?: object]) =>
  JSON.parse(formatReport(args[0], "sarif", args[1])).runs[0];

test.each([mixed, run([]), run([hook()]), run([deadHook({ findings: [finding({ accepted: true })] })])])(
  "SARIF is valid against the 2.1.0 schema (%#)",
  (report) => {
    expect(sarifErrors(formatReport(report, "sarif", { rules, version: "1.2.3" }))).toEqual([]);
  },
);

test("the schema check can fail", () => {
  expect(sarifErrors(formatReport(mixed, "sarif").replace('"error"', '"grave"'))).not.toEqual([]);
});

test("a SARIF result has its position, its fix and its rule's help", () => {
  const { tool, results } = sarifRun(mixed, { rules });
  expect(results[0]).toMatchObject({
    ruleId: "some-fault",
    level: "error",
    message: { text: "PreToolUse[Bash]#1: It is broken.\nFix: Mend it." },
    locations: [{ physicalLocation: { region: { startLine: 7, startColumn: 3, endLine: 7 } } }],
  });
  expect(tool.driver.rules[results[0].ruleIndex]).toMatchObject({
    id: "some-fault",
    help: { text: "Why it matters." },
  });
});

test.each([
  ["my hooks/é#.sh", { uri: "app/my%20hooks/%C3%A9%23.sh", uriBaseId: "%SRCROOT%" }],
  [".claude\\settings.json", { uri: "app/.claude/settings.json", uriBaseId: "%SRCROOT%" }],
  ["/home/a b/gate.sh", { uri: "file:///home/a%20b/gate.sh" }],
  ["C:\\Users\\a\\gate.ps1", { uri: "file:///C:/Users/a/gate.ps1" }],
])("SARIF locates %s", (file, location) => {
  const { results } = sarifRun(run([hook()], [finding({ file })]), { folder: "app" });
  expect(results[0].locations[0].physicalLocation.artifactLocation).toEqual(location);
});

test("a SARIF message holds no link or placeholder", () => {
  const { results } = sarifRun(run([hook()], [finding({ message: "[a](b) {0}" })]));
  expect(results[0].message.text).toBe("[a]\\(b) {{0}}\nFix: Mend it.");
});

test("JUnit has a case for each hook and each general finding", () => {
  const xml = formatReport(mixed, "junit");
  expect(xmlElements(xml)[1]?.attributes).toMatchObject({ tests: "4", failures: "1", skipped: "1" });
  expect(xml).toMatchInlineSnapshot(`
    "<?xml version="1.0" encoding="UTF-8"?>
    <testsuites name="canarygate" tests="4" failures="1" errors="0">
      <testsuite name="canarygate run" tests="4" failures="1" errors="0" skipped="1">
        <testcase name="some-doubt at .canarygate.json:2" classname="canarygate.settings" file=".canarygate.json" line="2">
          <system-out>It is fragile.
    warning some-doubt at .canarygate.json:2
    It is fragile.
    Fix: Mend it.</system-out>
        </testcase>
        <testcase name="PreToolUse[Bash]#0" classname="canarygate.claude" file=".claude/settings.json" line="5">
          <system-out>OK: blocked \`git push --force\`, allowed \`git status\`</system-out>
        </testcase>
        <testcase name="PreToolUse[Bash]#1" classname="canarygate.claude" file=".claude/settings.json" line="5">
          <failure message="DEAD: exits 1">DEAD: exits 1
    error some-fault at gate.sh:7
    PreToolUse[Bash]#1: It is broken.
    Fix: Mend it.</failure>
        </testcase>
        <testcase name="Stop[]#0" classname="canarygate.claude" file=".claude/settings.json" line="5">
          <skipped message="UNPROVEN: skipped: a model">UNPROVEN: skipped: a model</skipped>
        </testcase>
      </testsuite>
    </testsuites>
    "
  `);
});

test("annotations point at the line, from the repository's root", () => {
  const report = run([deadHook({ findings: [finding({ file: "a,b:c.sh", message: "100%0A" })] })], [warning()]);
  expect(runnerCommands(formatReport(report, "github", { folder: "app" }))).toEqual([
    "::error file=app/a%2Cb%3Ac.sh,line=7,col=3,title=canarygate some-fault::PreToolUse[Bash]#1: 100%250A%0AFix: Mend it.",
    "::warning file=app/gate.sh,line=7,col=3,title=canarygate some-doubt::It is fragile.%0AFix: Mend it.",
  ]);
});

test("a fault that several hooks share is annotated once", () => {
  const report = run([deadHook(), deadHook({ id: "Stop[]#0" })], [finding()]);
  expect(runnerCommands(formatReport(report, "github"))).toHaveLength(1);
});
