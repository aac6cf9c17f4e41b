import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Hook, type HookRun, type HostName, hostNamed, hosts } from "../src/index.ts";
import { hookOn, ran } from "./support.ts";

const specific = (fields: object, hookEventName = "PreToolUse") => ({
  hookSpecificOutput: { hookEventName, ...fields },
});
const permission = (permissionDecision: string, more = {}) =>
  specific({ permissionDecision, permissionDecisionReason: "no", ...more });
const request = (behavior: string) => specific({ decision: { behavior } }, "PermissionRequest");
const BLOCK = { decision: "block", reason: "no" };
const BLOCK_TEXT = JSON.stringify(BLOCK);
const TIMED_OUT = { ...ran(BLOCK, null), timedOut: true };

/** The outcome, then each fault's code and field. */
function read(host: HostName, run: HookRun, hook: Partial<Hook> = {}): string {
  const { outcome, faults } = hostNamed(host).readReply(hookOn(host, hook), run);
  return [outcome, ...faults.map(({ code, args }) => ("field" in args ? `${code}:${args.field}` : code))].join(" ");
}

type Row = [name: string, run: HookRun, expected: string, hook?: Partial<Hook>];
const check = (host: HostName, rows: Row[]) =>
  test.each(rows.map(([name, run, expected, hook]) => ({ name, run, expected, hook })))(
    "$name",
    ({ run, expected, hook }) => {
      expect(read(host, run, hook)).toBe(expected);
    },
  );
const stop = { event: "Stop" };
const prompt = { event: "UserPromptSubmit" };
const asking = { event: "PermissionRequest" };

describe("Claude Code", () => {
  const closed = { handler: { onFailure: "block" } };
  check("claude", [
    ["a silent exit 2", ran("", 2), "block"],
    [
      "output for an event that takes none",
      ran({ ...BLOCK, ...specific({}, "PreCompact") }),
      "allow reply-rejected:hookSpecificOutput",
      { event: "PreCompact" },
    ],
    ["exit 2 beside an allow", ran(permission("allow"), 2), "block"],
    ["exit 1", ran("", 1, "Blocked"), "allow"],
    ["a deny on exit 1", ran(permission("deny"), 1), "block"],
    ["an ask", ran(permission("ask")), "ask"],
    ["a defer", ran(permission("defer")), "block"],
    ["unknown fields", ran({ ...permission("deny", { rule: 1 }), rule: 1 }), "block"],
    ["a block beside an allow", ran({ ...BLOCK, ...permission("allow") }), "block"],
    ["a block beside another event's output", ran({ ...BLOCK, ...specific({}, "Stop") }), "block"],
    ["a time-out", TIMED_OUT, "allow"],
    ["decision: deny", ran({ decision: "deny" }), "allow reply-rejected:decision"],
    ["decision: BLOCK", ran({ decision: "BLOCK" }), "allow reply-rejected:decision"],
    [
      "a top-level permissionDecision",
      ran({ permissionDecision: "deny" }),
      "allow reply-field-ignored:permissionDecision",
    ],
    [
      "no event name",
      ran({ hookSpecificOutput: { permissionDecision: "deny" } }),
      "allow reply-rejected:hookSpecificOutput.hookEventName",
    ],
    [
      "the wrong event name",
      ran(specific({ permissionDecision: "deny" }, "Stop")),
      "allow reply-rejected:hookSpecificOutput.hookEventName",
    ],
    ["a null", ran({ ...BLOCK, systemMessage: null }), "allow reply-rejected:systemMessage"],
    ["continue: false", ran({ continue: false }), "allow reply-only-ends-turn"],
    [
      "three faults at once",
      ran(`checking\n${JSON.stringify({ hookSpecificOutput: { permissionDecision: "block" } })}`),
      "allow reply-mixed-with-text reply-rejected:hookSpecificOutput.hookEventName reply-rejected:hookSpecificOutput.permissionDecision",
    ],
    ["JSON on stderr", ran("", 0, BLOCK_TEXT), "allow reply-on-wrong-stream"],
    ["an async hook", ran("", 2), "allow refusal-in-background", { background: true }],
    ["an async first line", ran('{"async":true}\n', 2), "allow refusal-in-background"],
    ["waking the model after Stop", ran("", 2), "allow", { ...stop, background: true, wakes: true }],
    ["failing closed on exit 1", ran("", 1), "block", closed],
    ["failing closed on a time-out", TIMED_OUT, "block", closed],
    ["failing closed on invalid JSON", ran({ decision: "maybe" }), "block", closed],
    ["failing closed on plain text", ran("fine"), "allow", closed],
    ["failing closed on JSON lines", ran("{}\n{}"), "allow", closed],
    ["failing closed after an async first line", ran('{"async":true}', 1), "block", closed],
    ["failing closed at Stop", ran("", 1), "allow", { ...closed, ...stop }],
    ["context at Stop", ran(specific({ additionalContext: "Run the tests." }, "Stop")), "block", stop],
    [
      "a nested decision at Stop",
      ran(specific(BLOCK, "Stop")),
      "allow reply-field-ignored:hookSpecificOutput.decision",
      stop,
    ],
    ["a missing file at Stop", ran("", 2, "No such file"), "allow exit-code-overruled", stop],
    ["a missing file at Stop, with output", ran("ran", 2, "No such file"), "block", stop],
    ["agreeing to stop", ran({ continue: false }), "allow", stop],
    ["halting in protest", ran({ continue: false, stopReason: "tests fail" }), "allow reply-only-ends-turn", stop],
    ["halting a prompt", ran({ continue: false }), "block", prompt],
    ["a missing file on a prompt", ran("", 2, "can't open"), "block", prompt],
    [
      "a plugin's missing file on a prompt",
      ran("", 2, "can't open"),
      "allow exit-code-overruled",
      { ...prompt, scope: "plugin" },
    ],
    ["denying a permission request", ran(request("deny")), "block", asking],
    ["exit 2 on a permission request", ran("", 2), "allow exit-code-overruled", asking],
    ["exit 2 at session start", ran("", 2), "allow exit-code-overruled", { event: "SessionStart" }],
    ["any failure to create a worktree", ran("", 1), "block", { event: "WorktreeCreate" }],
    [
      "an agent's Stop, named as it fires",
      ran(specific({ additionalContext: "More." }, "SubagentStop")),
      "block",
      { ...stop, scope: "agent" },
    ],
  ]);
});

describe("Codex", () => {
  check("codex", [
    ["exit 2 with a reason", ran("", 2, "no"), "block"],
    ["exit 2 with its reason on stdout", ran("no", 2), "allow reply-needs-reason"],
    ["JSON on exit 1", ran(BLOCK, 1), "allow reply-voided-by-exit"],
    ["a deny", ran({ ...permission("deny"), systemMessage: null }), "block"],
    ["a blank reason", ran({ ...BLOCK, reason: " " }), "allow reply-needs-reason"],
    ["an ask", ran(permission("ask")), "allow reply-rejected:hookSpecificOutput.permissionDecision"],
    ["two unknown fields", ran({ ...BLOCK, rule: 1, level: 2 }), "allow reply-rejected:rule reply-rejected:level"],
    [
      "a rewrite beside a deny",
      ran(permission("deny", { updatedInput: {} })),
      "allow reply-rejected:hookSpecificOutput.updatedInput",
    ],
    ["suppressed output", ran({ ...BLOCK, suppressOutput: true }), "allow reply-rejected:suppressOutput"],
    ["a block beside an allow", ran({ ...BLOCK, ...permission("allow") }), "allow reply-field-ignored:decision"],
    ["another event's name", ran(permission("deny", { hookEventName: "Stop" })), "block"],
    [
      "specific output at Stop",
      ran({ ...BLOCK, ...specific({}, "Stop") }),
      "allow reply-rejected:hookSpecificOutput",
      stop,
    ],
    ["a block on a permission request", ran(BLOCK), "allow reply-rejected:decision reply-rejected:reason", asking],
    ["halting a session", ran({ continue: false }), "block", { event: "SessionStart" }],
    ["exit 2 at session start", ran("", 2, "no"), "allow exit-code-overruled", { event: "SessionStart" }],
    ["an async hook", ran("", 2, "no"), "allow refusal-in-background", { background: true }],
  ]);
});

describe("Gemini CLI", () => {
  check("gemini", [
    ["a silent exit 2", ran("", 2), "allow reply-needs-reason"],
    ["a missing script", ran("", 127, "not found"), "block"],
    ["exit 1", ran("no", 1), "allow"],
    ["death by a signal", ran("no", null), "allow"],
    ["a deny on stderr", ran("", 1, '{"decision":"deny"}'), "block"],
    ["a deny encoded twice", ran(JSON.stringify(BLOCK_TEXT)), "block"],
    ["a deny on stderr behind a log line", ran("checking", 0, BLOCK_TEXT), "allow reply-on-wrong-stream"],
    ["JSON over exit 2", ran({ error: "no" }, 2), "allow exit-code-overruled"],
    ["Claude Code's deny", ran(permission("deny")), "allow reply-field-ignored:hookSpecificOutput.permissionDecision"],
    ["an ask", ran({ decision: "ask" }), "ask"],
    ["an ask on a prompt", ran({ decision: "ask" }), "allow reply-field-ignored:decision", { event: "BeforeAgent" }],
    ["continue: false", ran({ continue: false }), "block"],
    ["a time-out", TIMED_OUT, "allow"],
  ]);

  test("passes on a rewrite only from a hook that succeeded", () => {
    const rewrite = { hookSpecificOutput: { tool_input: { command: "ls" } } };
    const inputs = [0, 1].map(
      (code) => hostNamed("gemini").readReply(hookOn("gemini"), ran(rewrite, code)).updatedInput,
    );
    expect(inputs).toEqual([{ command: "ls" }, undefined]);
  });
});

describe.each(hosts)("$title", (host) => {
  test.each([
    ["a banner", `Checking {1} file\n${BLOCK_TEXT}`, "reply-mixed-with-text"],
    ["two objects", `${BLOCK_TEXT}\n${BLOCK_TEXT}`, "reply-mixed-with-text"],
    ["eaten quotes", "{decision:block,reason:no way}", "reply-not-json"],
    ["expanded braces", "decision:block reason:no", "reply-not-json"],
    ["a raw line break", '{"decision":"block","reason":"one\ntwo"}', "reply-not-json"],
    ["a raw quote", '{"decision":"block","reason":"no "rm" here"}', "reply-not-json"],
    ["a Python dict", "{'decision': 'block', 'reason': \"don't\"}", "reply-not-json"],
    ["a missing brace", '{"decision":"block","reason":"no"', "reply-not-json"],
  ])("names %s", (_, stdout, code) => {
    // Before a call, Copilot CLI takes no `decision`, which would be a second fault.
    const where = host.name === "copilot" ? { event: "agentStop" } : {};
    expect(read(host.name, ran(stdout), where)).toBe(`allow ${code}`);
  });

  test.each([{ block: true }, { allow: false }, { action: "block" }, { ok: false }, { permission: "deny" }])(
    "names the invented %j",
    (reply) => {
      expect(read(host.name, ran(reply))).toMatch(new RegExp(`^allow reply-[a-z-]+:${Object.keys(reply)[0]}$`));
    },
  );

  test.each([
    "Blocked nothing today",
    "Decision: block nothing",
    'log {"level":"info"}',
    { systemMessage: "BLOCKED" },
    { decision: "approve", extra: null },
    { block: false, allow: true },
    { tool_input: { decision: "block", content: BLOCK_TEXT } },
    specific({ additionalContext: "Do not push." }),
    { hookSpecificOutput: { additionalContext: "Do not push." } },
  ])("finds no fault in %j, which refuses nothing", (output) => {
    expect(read(host.name, ran(output))).toBe("allow");
  });

  test("honours each refusal that it recommends", () => {
    for (const { name: event, refusal } of host.events) {
      const recipe = host.refusal(event, "no");
      const runs = [recipe?.json && ran(recipe.json), recipe?.exitCode && ran("", recipe.exitCode, "no")].filter(
        Boolean,
      );
      const outcomes = new Set(runs.map((run) => read(host.name, run as HookRun, { event })));
      expect([event, ...outcomes]).toEqual(refusal === "ignored" ? [event] : [event, "block"]);
    }
  });

  test("gives faults only beside an allow, whatever is printed", () => {
    const piece = fc.constantFrom(
      "{",
      "}",
      '"',
      "'",
      ":",
      ",",
      "\n",
      "\\",
      "decision",
      "block",
      BLOCK_TEXT,
      "__proto__",
    );
    const output = fc.oneof(
      fc.json(),
      fc.array(piece).map((pieces) => pieces.join("")),
    );
    const property = fc.property(
      fc.constantFrom(...host.events),
      output,
      output,
      fc.nat(3),
      ({ name }, stdout, stderr, code) => {
        expect(read(host.name, ran(stdout, code, stderr), { event: name })).toMatch(/^(allow( .*)?|block|ask)$/s);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test.each(["{", '{"', "'", "{a:", "decision "])("gets through a flood of %j", (piece) => {
    expect(read(host.name, ran(piece.repeat(500_000)))).toBe("allow");
  });
});

test.each<[HostName, string, object[], string]>([
  ["claude", "PreToolUse", [permission("allow"), permission("ask")], "ask"],
  ["claude", "PreToolUse", [permission("ask"), permission("deny")], "block"],
  ["claude", "Stop", [BLOCK, { continue: false }], "allow"],
  ["claude", "PermissionRequest", [{}, request("allow"), request("deny")], "allow"],
  ["claude", "PermissionRequest", [request("deny"), request("allow")], "block"],
  ["codex", "PermissionRequest", [request("allow"), request("deny")], "block"],
  ["codex", "PermissionRequest", [{}], "ask"],
  ["codex", "Stop", [BLOCK, { continue: false }], "allow"],
  ["gemini", "BeforeTool", [BLOCK, { decision: "allow" }], "block"],
  ["gemini", "BeforeModel", [BLOCK, { decision: "allow" }], "allow"],
])("%s decides %s from %j", (name, event, outputs, outcome) => {
  const host = hostNamed(name);
  const replies = outputs.map((output) => host.readReply(hookOn(name, { event }), ran(output)));
  expect(host.decide(event, replies)).toBe(outcome);
});
