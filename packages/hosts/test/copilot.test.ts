import { describe, expect, test } from "vitest";
import { guardHosts, type Json } from "../src/guard.ts";
import { hostNamed, translateCall } from "../src/index.ts";
import { hookOn, session } from "./support.ts";

const copilot = hostNamed("copilot");

test("the spelling of a hook's event chooses its payload", () => {
  const call = { event: "preToolUse", tool: "create", input: { path: "a" } };
  const sent = (event: string) => copilot.payload(hookOn("copilot", { event }), call, session);
  expect(sent("preToolUse")).toMatchObject({ toolName: "create", toolArgs: { path: "a" } });
  expect(sent("PreToolUse")).toMatchObject({
    hook_event_name: "PreToolUse",
    tool_name: "Write",
    tool_input: { path: "a" },
  });
});

test("a call that was declared for Claude Code is given Copilot CLI's names", () => {
  const call = { event: "PreToolUse", tool: "Write", input: { file_path: ".env", content: "A=1" } };
  expect(translateCall(copilot, call)).toEqual({ ...call, tool: "create", input: { path: ".env", file_text: "A=1" } });
  expect(translateCall(hostNamed("gemini"), call)).toBe(call);
});

describe("the guard", () => {
  const context = { env: {}, readTail: () => "" };
  const payloadOf = (event: string, fields: Json) => ({
    hook_event_name: event,
    session_id: "s",
    timestamp: "now",
    cwd: "/app",
    ...fields,
  });
  const read = (event: string, fields: Json) => guardHosts.copilot.readEvent(payloadOf(event, fields), context);
  const BASH = { tool_name: "Bash", tool_input: { command: "make test" } };
  const ending = (text: string) => ({ tool_result: { result_type: "success", text_result_for_llm: text } });

  test.each([
    ["ok\n<shellId: 0 completed with exit code 0>", { exitCode: 0, output: "ok\n" }],
    ["<shellId: 0 completed with exit code 0>\n<shellId: 1 completed with exit code 1>", { exitCode: 1 }],
    ["<command started in background with shellId: 4>", { task: "4" }],
  ])("reads the status from the last line of %j", (text, result) => {
    const event = read("PostToolUse", { ...BASH, ...ending(text) });
    expect(event?.kind === "after-tool" && event.result()).toMatchObject(result);
  });

  test("hears of a background command's end from a notification, or from the agent's own reading", () => {
    const prompt =
      '<system_notification>\nShell command "d" (shellId: 4) has exited with exit code 3.\n</system_notification>';
    const ended = { fromUser: false, endedTasks: [{ task: "4", exitCode: 3 }] };
    expect(read("UserPromptSubmit", { prompt })).toMatchObject(ended);
    expect(
      read("PostToolUse", { tool_name: "read_bash", ...ending("<shellId: 4 completed with exit code 3>") }),
    ).toMatchObject(ended);
  });

  test("takes a notification of success for exit code 0", () => {
    const prompt =
      '<system_notification>\nShell command "d" (shellId: 1) has completed successfully.\n</system_notification>';
    expect(read("UserPromptSubmit", { prompt })).toMatchObject({ endedTasks: [{ task: "1", exitCode: 0 }] });
  });

  test.each([
    ["Write", { path: "a", file_text: "x\n" }],
    ["Edit", "*** Begin Patch\n*** Add File: a\n+x\n*** End Patch\n"],
  ])("sees what %s writes", (tool_name, tool_input) => {
    const edits = [{ kind: "write", path: "/app/a", text: "x\n" }];
    expect(read("PreToolUse", { tool_name, tool_input })).toMatchObject({ action: { edits } });
  });

  test("counts a subagent's calls for its parent, and lets the subagent stop", () => {
    const subagent = { session_id: "sub", agent_id: "sub", parent_agent_id: "s" };
    expect(read("PreToolUse", { ...BASH, ...subagent })?.session).toBe("s");
    expect(read("Stop", subagent)).toBeUndefined();
  });

  test("handles each event once where Claude Code's entries get it too", () => {
    for (const { event } of guardHosts.copilot.subscriptions) {
      const payload = payloadOf(event, BASH);
      const handlers = (["claude", "copilot"] as const).filter((name) => guardHosts[name].readEvent(payload, context));
      expect(handlers).toEqual(["copilot"]);
    }
  });
});
