import { expect, test } from "vitest";
import { deadHook, finding, hook, run, warning } from "../../report/test/support/reports.ts";
import { exitCodeOf } from "../src/exit/exit-code.ts";

const rules = { "some-fault": { effect: "dead" }, unparseable: { effect: "fatal" } };
const fatal = finding({ code: "unparseable" });

test.each([
  ["live gates", run([hook()]), 0, 0],
  ["a warning", run([hook({ findings: [warning()] })]), 0, 1],
  ["a dead gate", run([deadHook()]), 1, 1],
  ["no hooks", run([]), 1, 1],
  ["a file that can't be parsed", run([hook()], [fatal]), 2, 2],
  ["the same, and no hooks", run([], [fatal]), 2, 2],
  ["the same, as a hook's finding", run([deadHook({ findings: [fatal] })]), 2, 2],
  ["the same, as a warning", run([hook()], [{ ...fatal, severity: "warning" }]), 0, 1],
  ["the same, accepted", run([hook()], [{ ...fatal, accepted: true }]), 0, 0],
])("%s", (_, report, usual, strict) => {
  expect([exitCodeOf(report, { rules }), exitCodeOf(report, { rules, strict: true })]).toEqual([usual, strict]);
});
