import type { Report, ReportedHook, ReportOptions } from "../model/options.ts";
import { hookFails } from "../summary/attention.ts";
import { groupsOf } from "../summary/group.ts";
import { evidenceOf, statusWords } from "../summary/status.ts";
import { escapeText } from "../text/escape.ts";
import { place } from "../text/words.ts";
import { type Concern, concernsOf, isFailure, positionOf, wordsOf } from "./concerns.ts";

interface TestCase {
  attributes: Record<string, string | number | undefined>;
  result: "passed" | "failure" | "skipped";
  summary: string;
  details: string[];
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function escapeXml(text: string): string {
  // GitLab and Jenkins take `[[ATTACHMENT|path]]` in a test's output for a file to publish.
  return escapeText(text)
    .replaceAll("[[ATTACHMENT|", "[\\u005bATTACHMENT|")
    .replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}

function attributesOf(attributes: TestCase["attributes"]): string {
  return Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escapeXml(String(value))}"`))
    .join("");
}

function detailsOf(concern: Concern): string[] {
  const where = concern.position ? ` at ${place(concern.position)}` : "";
  return [`${concern.level} ${concern.code}${where}`, ...wordsOf(concern)];
}

/** Only a hook that is known to be fine passes: what a scan or the user leaves unproven is skipped. */
function hookCase(hook: ReportedHook, report: Report, options: ReportOptions): TestCase {
  const fine = hook.status === "alive" || hook.status === "observer" ? "passed" : "skipped";
  const rerun = hook.proof?.rerun;
  const { file, line } = positionOf(hook, options);
  return {
    attributes: { name: hook.id, classname: `canarygate.${hook.host}`, file, line },
    result: hookFails(hook, report, options.strict) ? "failure" : fine,
    summary: `${statusWords(hook).label}: ${evidenceOf(hook)}`,
    details: [
      ...concernsOf({ ...report, hooks: [hook], findings: [] } as Report, options).flatMap(detailsOf),
      ...(rerun ? [`Replay it in isolation: ${rerun}`] : []),
    ],
  };
}

function generalCase(concern: Concern, group: string): TestCase {
  const { code, position } = concern;
  const name = position ? `${code} at ${place(position)}` : code;
  return {
    attributes: { name, classname: group, file: position?.file, line: position?.line },
    result: isFailure(concern) ? "failure" : "passed",
    summary: concern.message,
    details: detailsOf(concern),
  };
}

/** GitLab keeps one of the cases that share a class and a name, so a pass could hide a failure. */
function withOwnNames(cases: readonly TestCase[]): TestCase[] {
  return groupsOf(cases, ({ attributes }) => [attributes.classname, attributes.name]).flatMap((same) =>
    same.map((one, index) =>
      index === 0 ? one : { ...one, attributes: { ...one.attributes, name: `${one.attributes.name} (${index + 1})` } },
    ),
  );
}

/** Jenkins fails a build whose report has no test case. */
function cleanCase(group: string): TestCase {
  return {
    attributes: { name: "no findings", classname: group },
    result: "passed",
    summary: "Nothing was found.",
    details: [],
  };
}

function elementOf({ attributes, result, summary, details }: TestCase): string[] {
  const text = [summary, ...details].map(escapeXml).join("\n");
  const body = {
    passed: `<system-out>${text}</system-out>`,
    failure: `<failure${attributesOf({ message: summary })}>${text}</failure>`,
    skipped: `<skipped${attributesOf({ message: summary })}>${text}</skipped>`,
  };
  return [`    <testcase${attributesOf(attributes)}>`, `      ${body[result]}`, "    </testcase>"];
}

/** A test case for each hook, and one for each finding that isn't a hook's. */
export function formatJunit(report: Report, options: ReportOptions): string {
  const general = concernsOf(report, options).filter(({ hookIds }) => hookIds.length === 0);
  const group = report.kind === "diff" ? "canarygate.diff" : "canarygate.settings";
  const found = [
    ...general.map((concern) => generalCase(concern, group)),
    ...report.hooks.map((hook) => hookCase(hook, report, options)),
  ];
  const cases = found.length > 0 ? withOwnNames(found) : [cleanCase(group)];
  const amount = (result: TestCase["result"]) => cases.filter((testCase) => testCase.result === result).length;
  const totals = { tests: cases.length, failures: amount("failure"), errors: 0 };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributesOf({ name: "canarygate", ...totals })}>`,
    `  <testsuite${attributesOf({ name: `canarygate ${report.kind}`, ...totals, skipped: amount("skipped") })}>`,
    ...cases.flatMap(elementOf),
    "  </testsuite>",
    "</testsuites>",
    "",
  ].join("\n");
}
