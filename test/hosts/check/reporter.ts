import type { Reporter, TestCase, TestModule } from "vitest/node";
import { escapeText } from "../../../packages/report/src/text/escape.ts";

const print = (line: string) => process.stdout.write(`${escapeText(line)}\n`);

/** Prints a line for each case that differs or can't be played. A run in which no case was played fails. */
export class DifferencesReporter implements Reporter {
  onTestCaseResult(test: TestCase): void {
    const result = test.result();
    if (result.state === "failed") print(`DIFFERS     ${test.fullName}: ${result.errors[0]?.message}`);
    if (result.state === "skipped") print(`NOT PLAYED  ${test.fullName}: ${result.note}`);
  }

  onTestRunEnd(modules: readonly TestModule[], unhandled: ReadonlyArray<{ message?: string }>): void {
    for (const { message } of [...modules.flatMap((module) => module.errors()), ...unhandled])
      print(`ERROR ${message}`);
    const tests = (state: "passed" | "failed" | "skipped") =>
      modules.flatMap((module) => [...module.children.allTests(state)]);
    const agreeing = tests("passed").filter((test) => "isPlayed" in test.meta()).length;
    print(`${agreeing} agree, ${tests("failed").length} differ, ${tests("skipped").length} not played`);
    if (agreeing === 0) process.exitCode = 1;
  }
}
