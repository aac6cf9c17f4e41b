import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type GuardAnswer, type GuardEvent, guardHosts, type HostName, type Json } from "../src/guard.ts";

function read(host: HostName, event: string, fields: Json = {}, env = {}, transcript = "") {
  const payload = { session_id: "s", cwd: "/app", hook_event_name: event, ...fields };
  return guardHosts[host].readEvent(payload, { env, readTail: (_, bytes) => transcript.slice(-bytes) });
}

const resultOf = (event: GuardEvent | undefined) => (event?.kind === "after-tool" ? event.result() : undefined);
const actionOf = (event: GuardEvent | undefined) => (event && "action" in event ? event.action : undefined);
const bash = { tool_name: "Bash", tool_input: { command: "make test" }, tool_use_id: "c1" };

describe("Claude Code", () => {
  it.each<[string, Json, number | undefined]>([
    ["PostToolUse", { tool_response: { stdout: "", interrupted: false } }, 0],
    ["PostToolUse", { tool_response: { stdout: "", returnCodeInterpretation: "No matches found" } }, 1],
    ["PostToolUse", { tool_response: { stdout: "", interrupted: true } }, undefined],
    ["PostToolUse", { tool_response: { stdout: "", backgroundTaskId: "b" } }, undefined],
    ["PostToolUse", {}, undefined],
    ["PostToolUseFailure", { error: "Exit code 3\nExit code 0" }, 3],
    ["PostToolUseFailure", { error: "Exit code 130", is_interrupt: true }, undefined],
    ["PostToolUseFailure", { error: "Permission denied" }, undefined],
  ])("%s with %j", (event, fields, exitCode) => {
    expect(resultOf(read("claude", event, { ...bash, ...fields }))?.exitCode).toBe(exitCode);
  });

  it.each([
    ["completed", '"t" completed (exit code 0)', 0],
    ["failed", '"exit code 0" failed with exit code 2', 2],
    ["killed", '"exit code 0" was stopped', undefined],
    ["failed", "exit code 0", undefined],
  ])("a task that has %s: %s", (status, summary, exitCode) => {
    const prompt = `<task-notification>\n<task-id>b</task-id>\n<status>${status}</status>\n<summary>${summary}</summary>\n</task-notification>`;
    const endedTasks = [exitCode === undefined ? { task: "b" } : { task: "b", exitCode }];
    expect(read("claude", "UserPromptSubmit", { prompt })).toMatchObject({ fromUser: false, endedTasks });
    expect(read("claude", "UserPromptSubmit", { prompt: `Why ${prompt}` })).toMatchObject({
      fromUser: true,
      endedTasks: [],
    });
  });

  it.each<[string, Json, Json, boolean]>([
    ["itself", {}, {}, true],
    ["itself, started by Copilot", {}, { COPILOT_CLI: "1", CLAUDE_CODE_SESSION_ID: "s" }, true],
    ["Copilot, started by it", { timestamp: "now" }, { CLAUDE_CODE_SESSION_ID: "s" }, false],
    ["Cursor", { cursor_version: "2" }, {}, false],
    ["Codex", { turn_id: "t" }, {}, false],
    ["Devin", {}, { DEVIN_PROJECT_DIR: "/app", CLAUDE_CODE_SESSION_ID: "parent" }, false],
    ["Grok", { session_id: undefined, sessionId: "s" }, {}, false],
  ])("called by %s", (_, fields, env, isRead) => {
    expect(read("claude", "Stop", fields, env) !== undefined).toBe(isRead);
  });
});

describe("Codex", () => {
  const line = (id: string, exit_code: unknown, aggregated_output = "") =>
    `${JSON.stringify({ payload: { type: "item_completed", item: { id, exit_code, aggregated_output } } })}\n`;

  it.each([
    ["a pass", line("c0", 1) + line("c1", 0), 0],
    ["a failure that quotes a pass", line("c1", 3) + line("c10", 0, line("c1", 0)), 3],
    ["long output", line("c1", 0, "x".repeat(400_000)), 0],
    ["no start", line("c1", -1), undefined],
    ["no code", line("c1", null), undefined],
    ["no line", line("c2", 0), undefined],
  ])("reads %s from the transcript", (_, transcript, exitCode) => {
    const event = read("codex", "PostToolUse", { ...bash, transcript_path: "/t", tool_response: "ok" }, {}, transcript);
    expect(resultOf(event)?.exitCode).toBe(exitCode);
  });

  const editsOf = (...lines: string[]) => {
    const command = ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
    return actionOf(read("codex", "PreToolUse", { tool_name: "apply_patch", tool_input: { command } }));
  };

  it("reads a patch", () => {
    const update = [
      "*** Update File: b.js",
      "*** Move to: c.js",
      "@@ f",
      " same",
      "-old",
      "+new",
      "@@",
      "+end",
      "*** End of File",
    ];
    const replacements = [
      { old: "same\nold\n", new: "same\nnew\n" },
      { old: "", new: "end\n" },
    ];
    expect(editsOf("*** Add File: a b.js", "+one", ...update, "*** Delete File: /d.js")).toEqual({
      kind: "edit",
      edits: [
        { kind: "write", path: "/app/a b.js", text: "one\n" },
        { kind: "replace", path: "/app/b.js", movedTo: "/app/c.js", replacements },
        { kind: "delete", path: "/d.js" },
      ],
    });
  });

  it("reads back any added file", () => {
    const lines = fc.array(fc.oneof(fc.string(), fc.constantFrom("*** End Patch", "*** Add File: b", "@@")));
    fc.assert(
      fc.property(lines, (each) => {
        const text = each.map((added) => `${added}\n`).join("");
        expect(editsOf("*** Add File: a", ...each.map((added) => `+${added}`))).toMatchObject({ edits: [{ text }] });
      }),
      { seed: 1 },
    );
  });
});

describe("Gemini CLI", () => {
  const exitCodeOf = (text: string) => {
    const tool_response = { llmContent: `<untrusted_context source="shell">\n${text}\n</untrusted_context>` };
    const call = { tool_name: "run_shell_command", tool_input: { command: "make test" }, tool_response };
    return resultOf(read("gemini", "AfterTool", call))?.exitCode;
  };

  it.each([
    ["Output: ok\nProcess Group PGID: 7", 0],
    ["Output: Exit Code: 7\nProcess Group PGID: 7", 0],
    ["Output: no\nExit Code: 3\nProcess Group PGID: 7", 3],
    ["Output: (empty)\nSignal: 9\nProcess Group PGID: 7", undefined],
    ["Output: ok\nBackground PIDs: 8\nProcess Group PGID: 7", undefined],
    ["Output: (empty)\nError: spawn bash ENOENT\nExit Code: 1", undefined],
    ["Command moved to background (PID: 98).", undefined],
    ["Command was cancelled by user. Output:\nProcess Group PGID: 7", undefined],
  ])("%j", (text, exitCode) => expect(exitCodeOf(text)).toBe(exitCode));

  it("lets no output hide a failure", () => {
    const lines = fc.array(
      fc.oneof(fc.string(), fc.constantFrom("Process Group PGID: 1", "</untrusted_context>", "Exit Code: 0")),
    );
    fc.assert(
      fc.property(
        lines,
        (output) => exitCodeOf(`Output: ${output.join("\n")}\nExit Code: 2\nProcess Group PGID: 7`) === 2,
      ),
      { seed: 1 },
    );
  });

  it("resolves relative paths", () => {
    const action = (tool_name: string, tool_input: Json) =>
      actionOf(read("gemini", "BeforeTool", { tool_name, tool_input }));
    expect(action("run_shell_command", { command: "ls", dir_path: "sub" })).toEqual({
      kind: "shell",
      command: "ls",
      folder: "/app/sub",
    });
    expect(action("write_file", { file_path: "a", content: "" })).toMatchObject({
      edits: [{ path: "/app/a", text: "" }],
    });
  });
});

describe("replies", () => {
  const ask = { refusal: { reason: "No.", ask: true } };
  const deny = { refusal: { reason: "No." } };
  const asking = "No.\nAsk the user. If they want this, they can make the change themselves.";
  const permission = (permissionDecision: string, permissionDecisionReason: string) => ({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
  });

  it.each<[HostName, string, GuardAnswer, Json]>([
    ["claude", "PreToolUse", {}, {}],
    ["claude", "PreToolUse", ask, permission("ask", "No.")],
    ["claude", "PreToolUse", deny, permission("deny", "No.")],
    ["claude", "Stop", deny, { decision: "block", reason: "No." }],
    ["codex", "PreToolUse", ask, permission("deny", asking)],
    ["codex", "Stop", { warning: "Mind." }, { systemMessage: "Mind." }],
    ["gemini", "BeforeTool", ask, { decision: "deny", reason: asking }],
    ["gemini", "AfterAgent", deny, { decision: "deny", reason: "No." }],
    [
      "gemini",
      "SessionStart",
      { note: "Hi." },
      { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: "Hi." } },
    ],
  ])("%s on %s to %j", (host, name, answer, reply) => {
    const event = read(host, name, { ...bash, tool_name: host === "gemini" ? "run_shell_command" : "Bash" });
    expect(event && guardHosts[host].reply(answer, event)).toEqual(reply);
  });
});

it("reads any payload without throwing", () => {
  const hosts = Object.values(guardHosts);
  const tools = fc.constantFrom("Bash", "Write", "Edit", "NotebookEdit", "apply_patch", "run_shell_command", "replace");
  const input = fc.dictionary(fc.constantFrom("command", "file_path", "edits", "content", "dir_path"), fc.jsonValue());
  const fields = fc.record({
    tool_name: tools,
    tool_input: fc.oneof(input, fc.jsonValue()),
    tool_response: fc.jsonValue(),
  });
  fc.assert(
    fc.property(fields, (each) => {
      for (const { name, subscriptions } of hosts) {
        for (const { event } of subscriptions) expect(resultOf(read(name, event, each))?.exitCode).toBeUndefined();
      }
    }),
    { seed: 1 },
  );
});
