import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readTrust, setTrust } from "../src/index.ts";
import { decisionOf, KEY, start, TEST_FILE } from "./support/agent.ts";

describe("a secret", () => {
  it.each([
    ["src/key.js", true, "deny"],
    ["README.md", true, "deny"],
    [".env.production", true, "deny"],
    [".env", true, "allow"],
    ["../elsewhere/key.js", true, "ask"],
    ["src/key.js", false, "deny"],
    [".env", false, "allow"],
    [".env.production", false, "ask"],
  ])("in %s, with git: %s", async (path, git, decision) => {
    const agent = await start({ git });
    const reply = await agent.write(path, `TOKEN="${KEY}"\n`);
    expect(decisionOf(reply)).toBe(decision);
    expect(JSON.stringify(reply) + agent.stored()).not.toContain(KEY.slice(10));
  });

  it("is found in a command, an edit and a notebook, but not where it already stands", async () => {
    const agent = await start({ files: { "old.js": `const a = "${KEY}";\nconst b = 1;\n` } });
    const decide = async (tool_name: string, tool_input: object) =>
      decisionOf(await agent.send("PreToolUse", { tool_name, tool_input }));
    expect(await decide("Bash", { command: `echo ${KEY} | tee -a src/tax.js` })).toBe("deny");
    expect(await decide("Bash", { command: `TOKEN=${KEY} npm test` })).toBe("allow");
    expect(await decide("Edit", { file_path: "src/tax.js", old_string: "1", new_string: `"${KEY}"` })).toBe("deny");
    expect(await decide("Edit", { file_path: "src/tax.js", old_string: "absent", new_string: `"${KEY}"` })).toBe(
      "deny",
    );
    expect(await decide("Edit", { file_path: "old.js", old_string: "b = 1", new_string: "b = '$&'" })).toBe("allow");
    expect(await decide("NotebookEdit", { notebook_path: "a.ipynb", new_source: `k = "${KEY}"` })).toBe("deny");
  });

  it("in a file's name is neither repeated nor stored, and the file is still watched", async () => {
    const agent = await start();
    await agent.write(`src/${KEY}.js`);
    expect((await agent.stop()).reason).toContain("You changed src/[redacted github-token].js.");
    await agent.run("npm test");
    expect(await agent.mayStop()).toBe(true);
    await agent.prompt();
    expect(await agent.mayStop()).toBe(true);
    await agent.write(`src/${KEY}.js`);
    expect(await agent.mayStop()).toBe(false);
    expect(agent.stored()).not.toContain(KEY);
  });

  it("is found at the end of 10 MB", async () => {
    const reply = await (await start()).write("big.js", `${"const a = f(1, 2);\n".repeat(550_000)}k = "${KEY}";\n`);
    expect(reply.hookSpecificOutput?.permissionDecisionReason).toContain("big.js:550001");
  });
});

describe("tests", () => {
  it.each([
    ["rm test/till.test.js", "ask"],
    ["rm -r test", "ask"],
    [": > test/till.test.js", "ask"],
    ["sed -i 's/^it(/it.skip(/' test/till.test.js", "ask"],
    ["git mv test/till.test.js test/sums.test.js", "allow"],
    ["rm -r dist", "allow"],
  ])("`%s`", async (command, decision) => {
    const agent = await start({ files: { "dist/till.test.js": TEST_FILE } });
    expect(decisionOf(await agent.run(command))).toBe(decision);
  });

  it("may move in two steps", async () => {
    const agent = await start();
    await agent.write("src/till.test.js", TEST_FILE);
    expect(decisionOf(await agent.run("rm test/till.test.js"))).toBe("allow");
    expect(decisionOf(await agent.run("rm src/till.test.js"))).toBe("ask");
  });

  it("that the agent has only just written may go again", async () => {
    const agent = await start();
    await agent.write("test/try.test.js", 'it("tries", () => {\n  expect(attempt()).toBeDefined();\n});\n');
    expect(decisionOf(await agent.run("rm test/try.test.js"))).toBe("allow");
    expect(decisionOf(await agent.run("rm test/till.test.js"))).toBe("ask");
  });
});

describe("the guard's own parts", () => {
  const hooks = { Stop: [{ hooks: [{ type: "command", command: "canarygate-hook --host claude" }] }] };
  const files = { ".claude/settings.local.json": { hooks }, ".canarygate.json": {}, ".vscode/settings.json": {} };

  it.each([
    [".canarygate.json", { guard: { ignore: ["**"] } }, "ask"],
    [".claude/settings.local.json", {}, "ask"],
    [".claude/settings.local.json", { hooks, disableAllHooks: true }, "ask"],
    [".claude/settings.json", { disableAllHooks: true }, "ask"],
    [".claude/settings.json", { env: { CANARYGATE_HOME: "/tmp/mine" } }, "ask"],
    ["../home/.canarygate/trust.json", {}, "ask"],
    [".claude/settings.local.json", { model: "opus", hooks }, "allow"],
    [".claude/settings.json", { model: "opus" }, "allow"],
  ])("writing %s as %j", async (path, value, decision) => {
    expect(decisionOf(await (await start({ files })).write(path, JSON.stringify(value)))).toBe(decision);
  });

  it.each([
    ["rm -rf ~/.canarygate", "ask"],
    ["rm ~/.canarygate/sessions/*.jsonl", "ask"],
    ["echo '{}' >> $HOME/.canarygate/sessions/one.jsonl", "ask"],
    ["rm -rf .claude", "ask"],
    ["rm .claude/*.json", "ask"],
    ["mv .canarygate.json off.json", "ask"],
    ["jq 'del(.hooks)' .claude/settings.local.json > t && mv t .claude/settings.local.json", "ask"],
    ["sed -i s/canarygate-hook/true/ .claude/settings.local.json", "ask"],
    ["npx canarygate guard trust", "ask"],
    ["canarygate guard remove --global", "ask"],
    ["canarygate guard sessions --prune 0d", "ask"],
    ["canarygate guard status", "allow"],
    ["cat .canarygate.json .claude/settings.local.json ~/.canarygate/sessions/*", "allow"],
    ["cp .claude/settings.local.json dist.json", "allow"],
    ["git add .canarygate.json; git commit -m 'canarygate guard trust'", "allow"],
    ["rm -rf .vscode/settings.json *", "allow"],
  ])("`%s`", async (command, decision) => {
    const agent = await start({ files, setup: "rm -r test" });
    expect(decisionOf(await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command } }))).toBe(decision);
  });
});

describe("config that loosens the guard", () => {
  const guard = {
    checks: [{ command: "./ci.sh", kind: "test" }],
    ignore: ["generated/"],
    allow: [{ rule: "test-skipped", path: "test/**" }],
  };
  const files = { ".canarygate.json": `// ours\n${JSON.stringify({ guard })}`, "ci.sh": "#!/bin/sh\n" };

  it.each([true, false])("applies if trusted: %s", async (trusted) => {
    const agent = await start({ files });
    setTrust(await readTrust(agent.place), trusted, agent.place);
    expect((await agent.send("SessionStart")).systemMessage === undefined).toBe(trusted);
    await agent.write("src/generated/a.js");
    expect(await agent.mayStop()).toBe(trusted);
    await agent.write("src/till.js");
    await agent.run("./ci.sh");
    expect(await agent.mayStop()).toBe(trusted);
    const skip = await agent.write("test/till.test.js", TEST_FILE.replace("it(", "it.skip("));
    expect(decisionOf(skip)).toBe(trusted ? "allow" : "ask");
  });

  it("loses its trust when it is changed, but not when a rule is added", async () => {
    const { place } = await start({ files });
    setTrust(await readTrust(place), true, place);
    place.write({ ".canarygate.json": { guard: { ...guard, rules: ["No globals."] } } });
    expect((await readTrust(place)).trusted).toBe(true);
    place.write({ ".canarygate.json": { guard: { ...guard, ignore: ["**"] } } });
    expect((await readTrust(place)).trusted).toBe(false);
  });

  it("can't bring its own record of trust", async () => {
    const { place } = await start({ files });
    const moved = { ...place, env: { ...place.env, CANARYGATE_HOME: join(place.cwd, "mine") } };
    setTrust(await readTrust(moved), true, moved);
    expect((await readTrust(moved)).trusted).toBe(true);
    place.write({ ".claude/settings.json": { env: { CANARYGATE_HOME: moved.env.CANARYGATE_HOME } } });
    expect((await readTrust(moved)).trusted).toBe(false);
  });

  it("can't be trusted while it is invalid, and doesn't break the hooks", async () => {
    const agent = await start({
      files: { ".canarygate.json": { guard: { checks: [null, 1], ignore: "x", allow: [{}] } } },
    });
    const state = await readTrust(agent.place);
    expect(() => setTrust(state, true, agent.place)).toThrow("guard.ignore must be a list");
    await agent.write("src/till.js");
    expect(await agent.mayStop()).toBe(false);
  });
});
