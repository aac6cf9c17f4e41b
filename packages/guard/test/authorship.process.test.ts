import { expect, it } from "vitest";
import { Agent, createProject, start } from "./support/agent.ts";

const EDIT = "echo '// more' >> src/tax.js";
const BY_SCRIPT = 'node -e \'fs["append" + "FileSync"]("src/tax.js", "1")\'';

it("what the user saves between the agent's commands isn't the agent's", async () => {
  const agent = await start();
  await agent.run("node -e 0");
  await agent.meanwhile(EDIT);
  await agent.run("node -e 0");
  expect(await agent.stop()).toEqual({});
});

it("nor is what they save in the agent's own file after its check", async () => {
  const agent = await start();
  await agent.write("src/tax.js");
  await agent.run("npm test");
  await agent.meanwhile(EDIT);
  expect(await agent.stop()).toEqual({});
});

it.each([BY_SCRIPT, "echo src | xargs -I{} sh -c 'mv $0 lib' {}"])("what `%s` changes is", async (command) => {
  const agent = await start();
  await agent.run(command);
  expect(await agent.mayStop()).toBe(false);
});

it.each([
  ["node generate.js", false],
  ["npm run dev", true],
])("a change while `%s` runs in the background", async (command, mayStop) => {
  const agent = await start();
  await agent.runInBackground(command);
  await agent.stop();
  await agent.meanwhile(EDIT);
  await agent.notify(0);
  expect(await agent.mayStop()).toBe(mayStop);
});

it.each([
  [EDIT, false],
  ["true", true],
])("a background job that outlasts the check and does `%s`", async (script, mayStop) => {
  const agent = await start();
  await agent.write("src/till.js");
  await agent.runInBackground("node generate.js");
  await agent.run("npm test");
  await agent.meanwhile(script);
  await agent.notify(0);
  expect(await agent.mayStop()).toBe(mayStop);
});

it.each([
  ["one", false],
  ["two", true],
])("a file that session %s edits while an MCP tool runs", async (session_id, mayStop) => {
  const agent = await start();
  const call = { tool_name: "mcp__editor__apply", tool_input: {}, tool_use_id: "mcp" };
  await agent.send("PreToolUse", call);
  await agent.meanwhile(EDIT);
  const edit = { tool_name: "Write", tool_input: { file_path: `${agent.cwd}/src/tax.js`, content: "" } };
  if (session_id === "two") await agent.send("PostToolUse", { ...edit, session_id });
  await agent.send("PostToolUse", call);
  expect(await agent.mayStop()).toBe(mayStop);
});

it.each(["--assume-unchanged", "--skip-worktree"])("an edit to a file marked %s is seen", async (flag) => {
  const agent = await start({ setup: `git update-index ${flag} src/tax.js src/till.js; echo 1 >> src/till.js` });
  await agent.run(BY_SCRIPT);
  expect((await agent.stop()).reason).toContain("You changed src/tax.js.\n");
});

it.each([
  ["for f in *.json; do : > $f; done", "block"],
  ["rm *.json", "block"],
  [": > one.jsonl", "block"],
  ["rm *", "warn"],
])("after `%s` among the session's records, a stop is met with: %s", async (damage, answer) => {
  const agent = await start();
  await agent.run(BY_SCRIPT);
  await agent.meanwhile(`cd ~/.canarygate/sessions; ${damage}`);
  expect(await agent.stop()).toMatchObject(
    answer === "block" ? { decision: "block" } : { systemMessage: expect.stringContaining("no record") },
  );
});

it("past the walk's limit without git, a tool's edit is seen and the user hears of the rest", async () => {
  const agent = await start({ git: false, setup: "mkdir assets; cd assets; seq -f %g.png 20001 | xargs touch" });
  await agent.write("src/till.js");
  expect(await agent.mayStop()).toBe(false);
  await agent.run("npm test");
  expect((await agent.stop()).systemMessage).toContain("may have missed what a command changed");
});

it.each<[object, object, string]>([
  [{ guard: { stirct: true } }, {}, "strict"],
  [{ guard: { allow: [{ rule: "test-skiped" }] } }, {}, 'did you mean "test-skipped"?'],
  [{ guard: { checks: [{ command: "x", kind: "tests" }] } }, {}, "guard.checks[0].kind"],
  [{}, { CANARYGATE_HOME: "relative" }, "not an absolute path"],
  [{}, { CANARYGATE_HMOE: "/x" }, "did you mean CANARYGATE_HOME?"],
])("a session starts by naming what is misspelt in %j %j", async (config, env, words) => {
  const place = createProject({ files: { ".canarygate.json": config } });
  const agent = new Agent(place, { env: { ...place.env, ...env } });
  expect((await agent.send("SessionStart")).systemMessage).toContain(words);
});
