import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { type Call, type Hook, type HostName, hostNamed, hostOfFile, hosts } from "../src/index.ts";
import { hookOn, session } from "./support.ts";

function routes(host: HostName, fields: Partial<Hook>, call: Partial<Call>): boolean {
  const hook = hookOn(host, { loaded: false, ...fields });
  return hostNamed(host).routes(hook, { event: hook.event, ...call }, session);
}

test.each<[HostName, matcher: string, takes: string, misses: string]>([
  ["claude", "Edit, Write", "Write", "NotebookEdit"],
  ["claude", "Edit.*", "NotebookEdit", "edit"],
  ["claude", "mcp__db|Read", "Read", "mcp__db__query"],
  ["claude", "mcp__db__*", "mcp__db__query", "mcp__web__get"],
  ["claude", "^Task$", "Agent", "TaskStop"],
  ["codex", "Edit|Write", "apply_patch", "Bash"],
  ["codex", "^(Edit|Write)$", "apply_patch", "Bash"],
  ["codex", "(?i)\\Abash\\z", "Bash", "mcp__a__bash"],
  ["codex", "^mcp__[[:alpha:]]+__get", "mcp__web__get", "mcp__w3__get"],
  ["gemini", " shell ", "run_shell_command", "Shell"],
  ["gemini", "^(?!read_)", "write_file", "read_file"],
])("on %s, %j takes %s but not %s", (host, matcher, takes, misses) => {
  expect([takes, misses].map((tool) => routes(host, { matcher }, { tool }))).toEqual([true, false]);
});

test.each<[HostName, string, string]>([
  ["claude", "Bash|*", "Bash"],
  ["claude", "Bash(git push:*)", "Bash"],
  ["claude", "Edit Write", "Edit"],
  ["codex", "Bash,apply_patch", "Bash"],
  ["codex", "^(?!Read).*", "Bash"],
  ["codex", "Bash|a{", "Bash"],
  ["gemini", "*_file", "write_file"],
])("on %s, %j misses %s", (host, matcher, tool) => {
  expect(routes(host, { matcher }, { tool })).toBe(false);
});

test("events without a tool match on their own field, or on nothing", () => {
  const explore = { event: "SubagentStop", matcher: "Explore" };
  expect(routes("claude", explore, {})).toBe(false);
  expect(routes("claude", explore, { fields: { agent_type: "Explore" } })).toBe(true);
  expect(routes("codex", { event: "Stop", matcher: "Bash" }, {})).toBe(true);
  expect(routes("gemini", { event: "SessionStart", matcher: "startup" }, {})).toBe(true);
  expect(routes("gemini", { event: "SessionStart", matcher: "startup|resume" }, {})).toBe(false);
});

test.each(hosts)("a runaway regex can't hang $title", (host) => {
  const matcher = host.readMatcher(host.events[0]?.name ?? "", "^(\\w+|\\w+)*!$");
  expect(matcher.test("a".repeat(60))).toBeUndefined();
});

test("no matcher or condition makes routing throw", () => {
  const text = fc.string({ unit: fc.constantFrom(..."()[]{}|*+?\\/!:~.^$ a", "Bash(", "Write(", "(?i)") });
  const call = { input: { command: "git push", file_path: "src/a.ts" } };
  const property = fc.property(
    fc.constantFrom(...hosts),
    text,
    text,
    fc.constantFrom("Bash", "Write"),
    ({ name }, matcher, inner, tool) => {
      expect(routes(name, { matcher }, { ...call, tool })).toBeTypeOf("boolean");
      expect(routes("claude", { condition: `${tool}(${inner})` }, { ...call, tool })).toBeTypeOf("boolean");
    },
  );
  fc.assert(property, { seed: 1, numRuns: runs(500) });
});

describe("Claude Code's if", () => {
  const takesCommand = (condition: string, command: string) =>
    routes("claude", { condition }, { tool: "Bash", input: { command } });

  test.each([
    "git push",
    "ls && git push x",
    "CI=1 timeout 5 git push",
    "sudo git push",
    "(git 'push')",
    "echo $(date)",
    "echo $X",
    "for a in b; do :; done",
  ])("Bash(git push *) takes %j", (command) =>
    expect(["Bash(git push *)", "Bash(git push:*)"].map((rule) => takesCommand(rule, command))).toEqual([true, true]),
  );
  test.each(["git pushy", "git -C . push", "/usr/bin/git push", "sh -c 'git push'", "echo 'git push'", "echo $HOME"])(
    "Bash(git push *) misses %j",
    (command) => expect(takesCommand("Bash(git push *)", command)).toBe(false),
  );
  test.each(["Bash(git push)", "Bash(git push *)|Bash(rm *)", "Bash(git *), Edit", "bash(git *)", "Edit"])(
    "%j misses a push with arguments",
    (rule) => {
      expect(takesCommand(rule, "git push origin")).toBe(false);
    },
  );

  test.each([
    ["*.env", "config/prod.ENV", "prod.env.md"],
    ["*.env", "/elsewhere/a.env", "/elsewhere/env"],
    ["src/**", "src/a/b.ts", "web/src/b.ts"],
    ["/src/*.ts", "src/b.ts", "src/b.js"],
    ["secrets", "a/secrets/key", "a/secrets.md"],
    ["~/.ssh/*", "/home/dev/.ssh/config", ".ssh/config"],
    ["//etc/**", "/etc/hosts", "etc/hosts"],
  ])("Write(%s) takes %s but not %s", (pattern, ...paths) => {
    const taken = paths.map((file_path) =>
      routes("claude", { condition: `Write(${pattern})` }, { tool: "Write", input: { file_path } }),
    );
    expect(taken).toEqual([true, false]);
  });

  test("never runs on an event with no tool", () => {
    expect(routes("claude", { event: "Stop", condition: "Bash" }, {})).toBe(false);
  });
});

describe("select", () => {
  const ids = (host: HostName, hooks: Array<Partial<Hook>>, call: Partial<Call> = {}) => {
    const all = hooks.map((fields, index) => hookOn(host, { id: `${index}`, ...fields }));
    return hostNamed(host)
      .select(all, { event: all[0]?.event ?? "", tool: "any", ...call }, session)
      .map(({ id }) => id);
  };

  test("each host has its own way with duplicates", () => {
    const twins = [{}, {}, { loaded: false }];
    expect(hosts.map(({ name }) => ids(name, twins))).toEqual([["1"], ["0", "1"], ["0"], ["0", "1"]]);
  });

  test("a skill's hook waits for its skill, and an agent's for its agent", () => {
    const hooks = [
      { scope: "skill", onlyWithin: "a" },
      { scope: "agent", onlyWithin: "a", command: "other" },
    ] as const;
    expect(ids("claude", [...hooks])).toEqual([]);
    expect(ids("claude", [...hooks], { fields: { agent_type: "a" } })).toEqual(["1"]);
  });
});

test.each<[HostName, string, Record<string, unknown>, boolean]>([
  ["claude", "MultiEdit", {}, false],
  ["claude", "Edit", { old_string: "a", new_string: "a" }, false],
  ["claude", "Edit", { old_string: "a", new_string: "b" }, true],
  ["codex", "write_stdin", {}, false],
  ["gemini", "write_file", { file_path: "config/.env.local" }, false],
  ["gemini", "write_file", { file_path: ".env.example" }, true],
  ["gemini", "read_file", { file_path: "../other/a.txt" }, false],
])("on %s, %s with %j reaches hooks: %s", (host, tool, input, reaches) => {
  expect(hostNamed(host).reachesHooks({ event: "any", tool, input }, session)).toBe(reaches);
});

test.each([
  ["/app/.claude/worktrees/a/.codex/hooks.json", "codex"],
  ["C:\\app\\.gemini\\settings.json", "gemini"],
  ["/etc/claude-code/managed-settings.json", "claude"],
  ["/tmp/hooks.toml", "codex"],
  ["/tmp/settings.json", undefined],
])("%s belongs to %s", (path, host) => {
  expect(hostOfFile(path)?.name).toBe(host);
});
