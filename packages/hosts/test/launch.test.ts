import { describe, expect, test } from "vitest";
import { type Hook, type HostName, hostNamed, hosts, type Session } from "../src/index.ts";
import { hookOn, session } from "./support.ts";

const launch = (host: HostName, hook: Partial<Hook>, more: Partial<Session> = {}) =>
  hostNamed(host).launch(hookOn(host, hook), { ...session, cwd: "/code/app/src", ...more });

describe("launch", () => {
  test("each host has its own shell, folder, streams and project variable", () => {
    const facts = hosts
      .map(({ name }) => launch(name, {}))
      .map((one) => [one.program, one.cwd, one.streams, one.inputSuffix, one.env.CLAUDE_PROJECT_DIR]);
    expect(facts).toEqual([
      ["/bin/sh", "/code/app/src", "sockets", "\n", "/code/app"],
      ["/bin/zsh", "/code/app", "pipes", "", undefined],
      ["bash", "/code/app", "sockets", "", "/code/app"],
      ["bash", "/code/app", "pipes", "", "/code/app"],
    ]);
  });

  test("on Windows", () => {
    expect(hosts.map(({ name }) => launch(name, {}, { platform: "win32" }).program)).toEqual([
      "bash.exe",
      "cmd.exe",
      "powershell.exe",
      "pwsh",
    ]);
  });

  test("Claude Code starts a command with args as one program", () => {
    const { program, args, shellCommand } = launch("claude", {
      command: "${CLAUDE_PLUGIN_ROOT}/a b",
      args: ["${CLAUDE_PROJECT_DIR}", "$HOME"],
      root: "/p",
    });
    expect([program, args, shellCommand]).toEqual(["/p/a b", ["/code/app", "$HOME"], undefined]);
  });

  test.each([
    ['"$GEMINI_PROJECT_DIR"/x', "/my app", `"'/my app'"/x`],
    ['"$GEMINI_PROJECT_DIR"/x', "/café", '"/café"/x'],
    ['"${GEMINI_PROJECT_DIR}/x"', "/my app", '"${GEMINI_PROJECT_DIR}/x"'],
    ["${GEMINI_PROJECT_DIR:-.}/x", "/app", "./x"],
    ["echo '$HOME' $UNSET $constructor", "/app", "echo '/home/dev' $UNSET $constructor"],
    ["${extensionPath}/x", "/app", "/extension/x"],
  ])("Gemini CLI turns %s in %s into %s", (command, startDir, expanded) => {
    const root = command.includes("extensionPath") ? "/extension" : undefined;
    expect(launch("gemini", { command, root }, { startDir }).shellCommand).toBe(expanded);
  });
});

describe("payload", () => {
  const inputOf = (host: HostName, matcher: string, tool: string, input: Record<string, unknown>) => {
    const hook = hookOn(host, { matcher });
    const { tool_name, tool_input } = hostNamed(host).payload(hook, { event: hook.event, tool, input }, session);
    return [tool_name, tool_input];
  };

  test("only Claude Code makes a path absolute", () => {
    expect(inputOf("claude", "", "Read", { file_path: "a" })).toEqual(["Read", { file_path: "/code/app/a" }]);
    expect(inputOf("gemini", "", "read_file", { file_path: "a" })).toEqual(["read_file", { file_path: "a" }]);
  });

  test("Monitor's command is dressed as Bash only for a hook that needs that", () => {
    const input = { command: "ls", timeout_ms: 1 };
    expect(inputOf("claude", "Bash", "Monitor", input)).toEqual(["Bash", { command: "ls" }]);
    expect(inputOf("claude", "*", "Monitor", input)).toEqual(["Monitor", input]);
  });

  test("Codex writes by a patch, also through the shell", () => {
    const patch = "*** Begin Patch\n*** Add File: a\n+1\n+2\n*** End Patch";
    expect(hostNamed("codex").tool("apply_patch")?.input({ subject: "a", content: "1\n2\n" })).toEqual({
      command: `${patch}\n`,
    });
    expect(inputOf("codex", "Write", "Bash", { command: `apply_patch <<'E'\n${patch}\nE` })).toEqual([
      "apply_patch",
      { command: patch },
    ]);
  });

  test.each(hosts)("$title sends only the fields that its events and tools list", (host) => {
    for (const { name: event, fields, hasTool } of host.events.filter((rules) => rules.fields)) {
      const call = { event, ...(hasTool && { tool: host.mcpToolName("db", "query") }) };
      expect(fields).toEqual(
        expect.arrayContaining(Object.keys(host.payload(hookOn(host.name, { event }), call, session))),
      );
    }
    for (const { fields, input } of host.tools.filter((tool) => tool.fields)) {
      expect(fields).toEqual(expect.arrayContaining(Object.keys(input({ subject: "a" }))));
    }
  });
});

test.each(hosts)("$title's transcript holds the turn in order, as JSON lines", (host) => {
  const calls = [{ event: "any", tool: host.tools[0]?.name, input: { command: "make test" } }];
  const lines = host.transcript({ prompt: "Fix it.", calls, message: "Fixed." }, session).trimEnd().split("\n");
  expect(JSON.stringify(lines.map((line) => JSON.parse(line)))).toMatch(
    // Copilot CLI writes the last message only after its stop hooks have started.
    host.name === "copilot" ? /Fix it\..*make test(?!.*Fixed)/ : /Fix it\..*make test.*Fixed\./,
  );
});
