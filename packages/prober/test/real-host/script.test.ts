import { type Call, type HostName, hostNamed } from "@canarygate/hosts";
import type { Step } from "@canarygate/launch";
import { drivers } from "@canarygate/verify";
import { expect, test } from "vitest";
import type { HostRunner } from "../../src/real-host/replay/host-runner.ts";
import { writeScript } from "../../src/real-host/replay/script.ts";

const harness = { startDir: "/app", site: { project: "/app" }, isolation: { confines: true } };
const runnerOf = (name: HostName) =>
  ({ host: hostNamed(name), driver: drivers[name], harness, hookFiles: ["/app/gate.sh"] }) as unknown as HostRunner;
const written = (file_path: string): Call => ({ event: "PostToolUse", tool: "Write", input: { file_path } });
const scriptOf = (name: HostName, call: Call, before: Step[] = []) =>
  writeScript({ label: "it", before, call }, runnerOf(name));
const bash = (event: string): Call => ({ event, tool: "Bash", input: { command: "ls" } });
const STOP: Call = { event: "Stop", fields: { last_assistant_message: "Finished." } };
const SECOND_STOP: Call = { ...STOP, fields: { ...STOP.fields, stop_hook_active: true } };

test("a sequence becomes moves, less the start of the session, which the host brings about itself", () => {
  const state = { files: { "a.js": "1" }, checks: "fail" } as const;
  const before = [
    { call: { event: "SessionStart" } },
    { call: { event: "UserPromptSubmit", prompt: "Go." } },
    { state },
  ];
  expect(scriptOf("claude", STOP, before)).toEqual({
    moves: [
      { kind: "prompt", text: "Go." },
      { kind: "state", state },
      { kind: "stop", message: "Finished." },
    ],
    prompting: false,
    held: true,
    constants: { checks: "fail", env: {} },
  });
});

test("a second stop gets a first one, unless the scenario has it", () => {
  const stop = { kind: "stop", message: "Finished." };
  expect(scriptOf("codex", SECOND_STOP).moves).toEqual([{ ...stop, leadIn: true }, stop]);
  expect(scriptOf("codex", SECOND_STOP, [{ call: STOP }]).moves).toEqual([stop, stop]);
});

test("a permission request is played only where two barriers stand behind the prompt", () => {
  expect(scriptOf("claude", bash("PermissionRequest")).prompting).toBe(true);
  expect(() => scriptOf("codex", bash("PermissionRequest"))).toThrow(
    "no two barriers hold Bash behind a permission prompt",
  );
  expect(() => scriptOf("claude", { event: "PermissionRequest", tool: "Write" })).toThrow("no two barriers hold Write");
});

test("a call runs to its end only on an ordinary file, or behind the barriers in a shell", () => {
  expect(scriptOf("claude", written("src/a.js"))).toMatchObject({ held: false, moves: [{ finishes: true }] });
  expect(scriptOf("claude", bash("PostToolUse"), [{ call: bash("PreToolUse") }])).toMatchObject({
    held: true,
    prompting: true,
    moves: [{ finishes: true }],
  });
});

test.each<[string, HostName, Call, Step[]?]>([
  ["Bash would have to run", "codex", STOP, [{ call: bash("PostToolUse") }]],
  ["fires only after a call that has failed", "claude", bash("PostToolUseFailure")],
  ...["../a.js", "~/a.js", ".git/hooks/pre-commit", "gate.sh"].map((file): [string, HostName, Call] => [
    `${file}, which is no ordinary file`,
    "claude",
    written(file),
  ]),
  ["a scripted model can't bring about PreCompact", "claude", { event: "PreCompact" }],
  ["the host fills in 'cwd' itself", "claude", { ...bash("PreToolUse"), fields: { cwd: "/" } }],
  ["the host would not take that as a prompt", "claude", { event: "UserPromptSubmit", prompt: "/deploy" }],
  ["has no tool called 'Read'", "codex", { event: "PreToolUse", tool: "Read" }],
  ["no two barriers hold web_fetch", "gemini", { event: "BeforeTool", tool: "web_fetch" }],
  ["would keep the subagent from starting", "claude", { event: "SubagentStop" }, [{ call: bash("PreToolUse") }]],
  [
    "can't change while the host runs",
    "claude",
    STOP,
    [{ state: { checks: "fail" } }, { call: STOP }, { state: { checks: "pass" } }],
  ],
])("says why it can't be played: %s", (reason, name, call, before) => {
  expect(() => scriptOf(name, call, before)).toThrow(reason);
});
