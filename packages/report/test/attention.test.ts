import { describe, expect, test } from "vitest";
import { formatReport, needsAttention, type Report } from "../src/index.ts";
import { xmlElements } from "./support/readers.ts";
import { deadHook, finding, hook, run, warning } from "./support/reports.ts";

const scan = (report: Report): Report => ({ version: 1, kind: "scan", hooks: report.hooks, findings: report.findings });
const unproven = hook({ status: "unproven", findings: [warning()] });
const accepted = finding({ accepted: true });

// The name, the report, and whether it fails without and with `strict`.
const CASES: Array<[string, Report, boolean, boolean]> = [
  ["a live gate", run([hook()]), false, false],
  ["observers alone", run([hook({ status: "observer" })]), false, false],
  ["no hooks", run([]), true, true],
  ["no hooks, with a warning", run([], [warning()]), true, true],
  ["no hooks in a scan", scan(run([])), true, true],
  ["a dead gate", run([hook(), deadHook()]), true, true],
  ["a gate that overfires", run([hook({ status: "overfire" })]), true, true],
  ["a misconfigured hook", run([hook(), deadHook({ status: "misconfigured" })]), true, true],
  ["an unproven gate", run([unproven]), true, true],
  ["an unproven gate without a finding", run([hook({ status: "unproven" })]), true, true],
  ["an unproven gate in a scan", scan(run([hook({ status: "unproven" })])), false, false],
  ["a dead gate in a scan", scan(run([deadHook()])), true, true],
  ["a skipped gate", run([{ ...unproven, skipped: "judged by a model" }]), false, false],
  ["a warning on a live gate", run([hook({ findings: [warning()] })]), false, true],
  ["an error on a live gate", run([hook({ findings: [finding()] })]), true, true],
  ["a general warning", run([hook()], [warning()]), false, true],
  ["a general error", run([hook()], [finding()]), true, true],
  ["an accepted general error", run([hook()], [accepted]), false, false],
  ["an accepted warning", run([hook({ findings: [warning({ accepted: true })] })]), false, false],
  ["an accepted dead gate", run([deadHook({ findings: [accepted] })]), false, false],
  ["an accepted dead gate with a new warning", run([deadHook({ findings: [accepted, warning()] })]), false, true],
  [
    "an accepted dead gate with a new error",
    run([deadHook({ findings: [accepted, finding({ line: 9 })] })]),
    true,
    true,
  ],
  ["an accepted unproven gate", run([{ ...unproven, findings: [warning({ accepted: true })] }]), false, false],
];

describe.each([false, true])("with strict %s", (strict) => {
  test.each(CASES)("every format agrees on %s", (_, report, failsUsually, failsStrictly) => {
    const fails = strict ? failsStrictly : failsUsually;
    const results: Array<{ level: string }> = JSON.parse(formatReport(report, "sarif", { strict })).runs[0].results;
    expect({
      run: needsAttention(report, { strict }),
      junit: xmlElements(formatReport(report, "junit", { strict })).some(({ name }) => name === "failure"),
      github: /^::error /m.test(formatReport(report, "github", { strict })),
      sarif: results.some((result) => result.level === "error"),
    }).toEqual({ run: fails, junit: fails, github: fails, sarif: fails });
  });
});
