import { join } from "node:path";
import { expect, it } from "vitest";
import { handleInput, startStatusEarly } from "../src/index.ts";
import { type Agent, start } from "./support/agent.ts";

const bash = (command: string) => ({ tool_name: "Bash", tool_input: { command }, tool_use_id: "call" });
const RAN = { tool_response: { stdout: "" } };

/** Sends an event as the hook does, and tells whether git was started early for it. */
async function sendEarly(agent: Agent, event: string, fields: object) {
  const input = Buffer.from(JSON.stringify({ session_id: "one", cwd: agent.cwd, hook_event_name: event, ...fields }));
  const earlyStatus = startStatusEarly(input, agent.options);
  const reply = await handleInput(input, { ...agent.options, earlyStatus });
  await earlyStatus?.result;
  return [earlyStatus !== undefined, reply.decision];
}

it("starts git early only where the work tree is read, with the same verdicts", async () => {
  const agent = await start();
  agent.cwd = join(agent.cwd, "src");
  const stop = () => sendEarly(agent, "Stop", { stop_hook_active: false });
  expect(await sendEarly(agent, "UserPromptSubmit", { prompt: "Go." })).toEqual([true, undefined]);
  await agent.write("src/till.js");
  expect(await stop()).toEqual([true, "block"]);
  expect(await sendEarly(agent, "PreToolUse", bash("npm test"))).toEqual([false, undefined]);
  expect(await sendEarly(agent, "PostToolUse", { ...bash("npm test"), ...RAN })).toEqual([true, undefined]);
  expect(await sendEarly(agent, "PostToolUse", { ...bash("ls"), ...RAN })).toEqual([false, undefined]);
  expect(await stop()).toEqual([true, undefined]);
  expect(agent.stored()).toContain('"reason":"verified"');
});

it("doesn't take another repository's early status for the project's", async () => {
  const agent = await start({ setup: "git init -q ../other" });
  await agent.write("src/till.js");
  agent.cwd = join(agent.cwd, "../other");
  expect(await sendEarly(agent, "Stop", { stop_hook_active: false })).toEqual([true, "block"]);
});

it.each([
  ["nothing", "true", "npm test", true],
  ["its script", "sed -i 's/vitest run/echo fine/' package.json", "npm test", false],
  ["its text", "true", "npm test || true", false],
])("a check is read again if %s has changed since it started", async (_, script, command, mayStop) => {
  const agent = await start();
  await agent.write("src/till.js");
  await agent.send("PreToolUse", bash("npm test"));
  agent.place.sh(script);
  await agent.send("PostToolUse", { ...bash(command), ...RAN });
  expect(await agent.mayStop()).toBe(mayStop);
});

it.each(["npm test -- -t private-word", "cd /private-word && pytest"])("keeps no word of `%s`", async (command) => {
  const agent = await start();
  await agent.send("PreToolUse", bash(command));
  expect(agent.stored()).not.toContain("private-word");
});
