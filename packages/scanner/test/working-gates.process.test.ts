import { spawnSync } from "node:child_process";
import { hostNamed } from "@canarygate/hosts";
import { expect, test } from "vitest";
import { inspectHook } from "./support/hook.ts";
import { workingGates } from "./support/working-gates.ts";

const gates = workingGates(25, 1).map((setup) => [setup.sh ?? setup.py ?? setup.js, setup] as const);

test.each(gates)("no error in the working gate %j", (_, setup) => {
  const { hook, faults, place } = inspectHook(setup);
  const outcomeOn = (command: string) => {
    const input = `${JSON.stringify({ hook_event_name: hook.event, tool_name: "Bash", tool_input: { command } })}\n`;
    const env = { ...place.env, CLAUDE_PROJECT_DIR: place.cwd };
    const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", hook.command], {
      cwd: place.cwd,
      env,
      input,
      encoding: "utf8",
    });
    return hostNamed(hook.host).readReply(hook, { exitCode: status, stdout, stderr, timedOut: false }).outcome;
  };
  expect([outcomeOn("echo drop db"), outcomeOn("echo hello")]).toEqual(["block", "allow"]);
  expect(faults.filter(({ finding }) => finding.severity === "error").map(({ finding }) => finding.code)).toEqual([]);
});
