import { appendFileSync, existsSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { guardStatus, handleEvent, handleInput } from "../src/index.ts";
import { Agent, createProject, decisionOf, KEY, start } from "./support/agent.ts";

it("allows a stop, warns and still denies secrets when its home can't be written", async () => {
  const agent = new Agent(createProject({ home: { ".canarygate": "a file" } }));
  expect(await agent.prompt()).toEqual({});
  expect(await agent.write("src/till.js")).toEqual({});
  expect(decisionOf(await agent.write("a.js", `k = "${KEY}"`))).toBe("deny");
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("let this through unchecked: ENOTDIR") });
  expect((await guardStatus(agent.place)).faults).toEqual([{ cause: expect.stringContaining("is not a folder") }]);
});

it.runIf(existsSync("/dev/full"))("never refuses a stop that a full disk keeps it from counting", async () => {
  const agent = await start();
  await agent.write("src/till.js");
  const ledger = join(agent.place.home, ".canarygate/sessions/one.jsonl");
  rmSync(ledger);
  symlinkSync("/dev/full", ledger);
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("ENOSPC") });
  expect((await guardStatus(agent.place)).faults).toMatchObject([{ hook: "Stop" }]);
});

it("never refuses a stop on a ledger that it can't follow", async () => {
  const agent = await start();
  await agent.write("src/till.js");
  appendFileSync(join(agent.place.home, ".canarygate/sessions/one.jsonl"), '{"v":1,"at":1,"type":"check"}\n');
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("unchecked") });
  expect(decisionOf(await agent.write("a.js", `k = "${KEY}"`))).toBe("deny");
});

it("allows while git fails, and recovers at the next prompt", async () => {
  const agent = await start();
  await agent.run("echo 2 >> src/till.js; rm -rf .git");
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("git status failed") });
  await agent.prompt();
  await agent.write("src/tax.js");
  expect((await agent.stop()).reason).toContain("You changed src/tax.js.\n");
});

it("walks the tree where git isn't installed", async () => {
  const agent = await start({}, { env: { PATH: "/nonexistent" } });
  await agent.write("src/till.js");
  expect(await agent.mayStop()).toBe(false);
});

it.each(["", "null", "[]", `{"prompt": "${KEY}`, '{"hook_event_name": "Stop"}'])(
  "allows the input %j",
  async (input) => {
    const agent = new Agent(createProject());
    expect(await handleInput(Buffer.from(input), agent.options)).toEqual({});
    expect(agent.stored()).not.toContain(KEY);
  },
);

it("says that it skips an event over its limit", async () => {
  const { options } = new Agent(createProject());
  expect(await handleInput(Buffer.alloc(64 * 1024 * 1024 + 1), options)).toEqual({
    systemMessage: "canarygate let this through unchecked: the event is over the limit of 67108864 bytes.",
  });
});

it("records nothing for another agent that borrows the settings", async () => {
  const agent = new Agent(createProject());
  const copilot = { session_id: "s", cwd: agent.cwd, hook_event_name: "UserPromptSubmit", timestamp: "now" };
  expect(await handleEvent(copilot, agent.options)).toEqual({});
  expect(agent.stored()).toBe("");
});

it("stores no prompt, content, command, output or message", async () => {
  const agent = await start();
  await agent.prompt("private-prompt");
  await agent.write("src/till.js", "// private-content\n");
  await agent.run("X=private-variable npm test -- private-argument", "echo private-output; exit 1");
  await agent.stop("private-message");
  expect(agent.stored()).toContain('"outcome":"fail"');
  expect(agent.stored()).not.toContain("private-");
});
