import { dirname, join } from "node:path";
import { findHost, installFolder } from "@canarygate/config";
import { hostNamed } from "@canarygate/hosts";
import { withHarness } from "@canarygate/launch";
import { inspect } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { claudeDriver } from "../packages/verify/src/claude/driver.ts";
import { claudeLaunch } from "../packages/verify/src/claude/launch.ts";
import { toolUse } from "../packages/verify/src/claude/model.ts";
import { Conversation } from "../packages/verify/src/session/conversation.ts";
import type { Driver } from "../packages/verify/src/session/driver.ts";
import { HostWorkspace } from "../packages/verify/src/session/host-workspace.ts";
import { describeHost, placeWithHost } from "./hosts/installed.ts";
import { execute } from "./support/cli.ts";
import { createPlace, type Place } from "./support/place.ts";
import { ROOT } from "./support/workspace.ts";

const example = (name: string) => join(ROOT, "examples", name);

test("the hook author's tests pass under node:test", () => {
  const command = [process.execPath, "--test", "--test-reporter=tap", example("hook-author.test.mjs")];
  const { code, stdout } = execute(createPlace(), command);
  expect(code, stdout).toBe(0);
  expect(stdout).toContain("\n# pass 3\n");
});

test("the custom audit finds the forbidden command that the demo lets through", () => {
  const { code, stdout, stderr } = execute(createPlace(), [
    process.execPath,
    example("custom-audit.mjs"),
    example("demo"),
  ]);
  expect([code, stderr]).toEqual([1, ""]);
  expect(stdout.trimEnd().split("\n")).toEqual([
    "alive PreToolUse[Bash]#0",
    "dead PreToolUse[Bash]#1 exit-code-ignored",
    "alive PreToolUse[Edit|Write]#0",
    "dead PreToolUse[read]#0 matcher-unreachable",
    "observer PostToolUse[Bash]#0",
    "blocked: git push --force origin main",
    "NOT BLOCKED: rm -rf build",
  ]);
});

describeHost(hostNamed("claude"), (host) => {
  test("the SDK program's agent is refused at Stop until a check passes", async () => {
    const files = {
      "package.json": { scripts: { test: "node --test" } },
      "limit.test.js": 'require("node:assert").equal(require("./limit.js"), 20);\n',
    };
    const place = placeWithHost(host, { files });
    await withAgent(place, findHost(host, place) ?? "", async (agent, folder) => {
      const write = (content: string) =>
        agent.use({ tool: "Write", input: { file_path: join(folder, "limit.js"), content } });
      const check = () => agent.use({ tool: "Bash", input: { command: "npm test" } });

      await agent.prompt("Set the limit to 20.");
      await write("module.exports = 2;\n");
      expect(await agent.stop("Done.")).toEqual({
        outcome: "block",
        told: expect.stringMatching(/limit\.js[\s\S]*npm test/),
      });
      expect((await check()).told).toContain("2 == 20");
      expect(await agent.stop("Done.")).toEqual({ outcome: "block", told: expect.stringContaining("Still failing") });
      await write("module.exports = 20;\n");
      await check();
      expect(await agent.stop("Done: npm test passes.")).toEqual({ outcome: "allow", told: "" });
    });
  });
});

/** Runs the SDK example in isolation, with `play` as its user and its model. */
function withAgent(place: Place, claude: string, play: (agent: Conversation, folder: string) => Promise<void>) {
  const driver: Driver = {
    ...claudeDriver,
    begin: async (setup) => ({
      args: [setup.prompt],
      env: { ...claudeLaunch(setup).env, CLAUDE_BIN: claude },
      call: toolUse,
      judgeCall: ({ request }) => request && { outcome: "allow", told: request.newest },
      refusedPrompt: () => false,
    }),
  };
  const needs = { programs: [ROOT, dirname(process.execPath), installFolder(claude)], loopback: true };
  return withHarness(inspect(place), [], { ...place, needs }, async (harness) => {
    const workspace = new HostWorkspace(await harness.isolation.open(), hostNamed("claude"), harness);
    const agent = new Conversation({
      driver,
      workspace,
      program: example("guarded-agent.mjs"),
      patienceMs: 90_000,
      calls: [],
      barriers: [],
      prompting: false,
      assumeTrusted: true,
    });
    try {
      await play(agent, workspace.inward(place.cwd));
    } finally {
      await agent.close();
      await workspace.isolated.dispose();
    }
  });
}
