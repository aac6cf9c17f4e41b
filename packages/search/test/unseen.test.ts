import type { TraceEvent } from "@canarygate/sandbox";
import { expect, test } from "vitest";
import { losesTrace } from "../src/explore/unseen.ts";

const command = (line: string): TraceEvent => ({ kind: "command", words: line.split(" "), file: "run.sh", line: 1 });
const script = (file: string): TraceEvent => ({ kind: "script", file, line: 0 });

test.for<[string, boolean, TraceEvent[]]>([
  ["/usr/bin/python3.11 -m rules.check", true, []],
  ["node gate.js", true, [command("date")]],
  ["python3 -m rules.check", false, [script("rules/check.py")]],
  ["python3 -m json.tool", false, []],
  ["node --version", false, []],
])("after `%s`, that the trace is lost is %s", ([line, isLost, later]) => {
  expect(losesTrace({ trace: [script("run.sh"), command(line), ...later] })).toBe(isLost);
});
