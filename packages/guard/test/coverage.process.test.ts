import { describe, expect, it } from "vitest";
import { replaySession } from "../src/index.ts";
import { type Agent, noteOf, start } from "./support/agent.ts";

const GREEN = "echo ' Test Files  1 passed (1)'";
const RED = "echo ' FAIL  test/till.test.js > till > halves the sum'; echo ' Test Files  1 failed (1)'; exit 1";
const member = (name: string) => ({ [`packages/${name}/package.json`]: { name, scripts: { test: "vitest run" } } });
const MONOREPO = { files: { ...member("api"), ...member("web") } };

async function verdictOf(agent: Agent) {
  await agent.stop();
  const { stops, mismatches } = replaySession(agent.place);
  expect(mismatches).toBe(0);
  return stops.at(-1)?.recorded.reason;
}

it.each([
  ["npm test | tail", GREEN, "verified"],
  ["npm test | tail", RED, "failing"],
  ["npm test", "echo No test files found", "unchecked"],
  ["npm run lint -- src/tax.js", "", "unchecked"],
])("`%s` with `%s`", async (command, npmDoes, reason) => {
  const agent = await start({ files: { "package.json": { scripts: { test: "vitest run", lint: "eslint" } } } });
  await agent.write("src/till.js");
  await agent.run(command, npmDoes);
  expect(await verdictOf(agent)).toBe(reason);
});

describe("after the suite has failed", () => {
  it.each([
    ["npm test", "verified"],
    ["npm test -- test/till.test.js", "verified"],
    ["npm test -- -t halves", "verified"],
    ["npm test -- -t adds", "failing"],
    ["npm test -- test/other.test.js", "failing"],
  ])("a pass of `%s`", async (command, reason) => {
    const agent = await start();
    await agent.run("npm test", RED);
    await agent.write("src/till.js");
    await agent.run(command, GREEN);
    expect(await verdictOf(agent)).toBe(reason);
    expect(agent.stored()).not.toMatch(/halves|adds/);
  });
});

it("a failure goes with the scratch test that it was of", async () => {
  const agent = await start();
  await agent.write("src/till.js");
  await agent.write("test/probe.test.js");
  await agent.run("npm test -- test/probe.test.js", "exit 1");
  await agent.run("rm test/probe.test.js && npm run lint");
  expect(await verdictOf(agent)).toBe("verified");
});

it("a failure between a stash and its pop is of other files", async () => {
  const agent = await start();
  await agent.write("src/till.js");
  await agent.run("git stash -q; npm test | tail; git stash pop -q", RED);
  await agent.run("npm run lint");
  expect(await verdictOf(agent)).toBe("verified");
});

it("each package needs a pass of its own, which outlasts edits that it can't see", async () => {
  const agent = await start(MONOREPO);
  await agent.write("packages/api/a.js");
  expect(noteOf(await agent.run("cd packages/web && npm test"))).toContain("can't see the files that you changed");
  await agent.run("cd packages/api && npm test");
  await agent.write("packages/web/a.js");
  expect((await agent.stop()).reason).toContain("No check has passed on packages/web/a.js since");
  await agent.run("cd packages/web && npm test");
  expect(await verdictOf(agent)).toBe("verified");
});

it.each([
  [".github/workflows/ci.yml", "unchanged"],
  ["tools/plot.py", "no-check"],
])("no check applies to %s", async (path, reason) => {
  const agent = await start();
  await agent.write(path);
  expect(await verdictOf(agent)).toBe(reason);
});

it("a turn stays open while a check runs in the background", async () => {
  const agent = await start();
  await agent.write("src/till.js");
  await agent.run("npm run lint");
  await agent.runInBackground("npm test");
  expect(await verdictOf(agent)).toBe("verified");
  await agent.notify(1);
  expect(await verdictOf(agent)).toBe("failing");
});
