import { describe, expect, it } from "vitest";
import { replaySession } from "../src/index.ts";
import { Agent, createProject, noteOf, start } from "./support/agent.ts";

const USER_EDIT = "echo '// mine' >> src/tax.js";

describe("a turn", () => {
  it("begins with a briefing that names the test command", async () => {
    const reply = await new Agent(createProject({ files: { "yarn.lock": "" } })).send("SessionStart");
    expect(noteOf(reply)).toContain("run `yarn test` after your last edit");
  });

  it("is refused with the files, the command and the way out", async () => {
    const agent = await start();
    await agent.write("src/till.js");
    expect((await agent.stop()).reason?.split("\n")).toEqual([
      "canarygate: this work isn't verified yet. You changed src/till.js.",
      "No check has passed on the files as they are now. Run `npm test`.",
      "If no check applies to this change, or it can't be made to pass, say so and stop again.",
    ]);
    expect(await agent.stop()).toEqual({
      systemMessage:
        "canarygate: the changes to src/till.js are unverified. The agent stopped without a passing check.",
    });
  });

  it("is let go after five refusals, even when strict, and replays", async () => {
    const agent = await start({ files: { ".canarygate.json": { guard: { strict: true } } } });
    await agent.write("src/till.js");
    const verdicts = [];
    for (let round = 0; round < 6; round++) {
      const { decision, reason } = await agent.stop();
      verdicts.push(decision);
      await agent.prompt(reason);
    }
    expect(verdicts).toEqual([...Array(5).fill("block"), undefined]);
    expect(replaySession(agent.place)).toMatchObject({ mismatches: 0, stops: { length: 6 } });
  });

  it("is judged once where the guard is installed twice", async () => {
    const agent = await start({}, { entry: "user" });
    const twin = new Agent(agent.place, { entry: "project" });
    await agent.write("src/till.js");
    expect([await agent.mayStop(), await twin.stop()]).toEqual([false, {}]);
    await agent.run("npm test", "exit 1");
    expect([await twin.stop(), await agent.mayStop()]).toEqual([{}, false]);
  });

  it("isn't charged with what the user did before it", async () => {
    const agent = await start();
    await agent.write("src/till.js");
    await agent.run("npm test");
    await agent.stop();
    await agent.meanwhile(USER_EDIT);
    await agent.prompt();
    expect(await agent.mayStop()).toBe(true);
  });

  it("goes on when another hook refuses the stop", async () => {
    const agent = await start();
    await agent.stop();
    await agent.write("src/till.js");
    expect(await agent.mayStop()).toBe(false);
  });

  it("begins at the first tool call if the guard was installed after the prompt", async () => {
    const agent = new Agent(createProject());
    agent.place.sh(USER_EDIT);
    await agent.write("src/till.js");
    expect((await agent.stop()).reason).toContain("You changed src/till.js.\n");
  });

  it("survives a compaction, a resumption and a subagent's stop", async () => {
    const agent = await start();
    await agent.write("src/till.js");
    await agent.send("SessionStart", { source: "compact" });
    await agent.send("SessionStart", { source: "resume" });
    expect(await agent.send("SubagentStop", { agent_id: "a" })).toEqual({});
    expect(await agent.mayStop()).toBe(false);
  });
});

describe("an interruption", () => {
  it.each(["echo 2 >> src/till.js", "rm src/till.js"])("keeps `%s` open, and not the user's edit", async (command) => {
    const agent = await start();
    await agent.run(command);
    await agent.meanwhile(USER_EDIT);
    await agent.prompt();
    await agent.prompt();
    expect((await agent.stop()).reason).toContain("You changed src/till.js.\n");
  });

  it("leaves nothing open if the agent only looked", async () => {
    const agent = await start();
    await agent.run("ls");
    await agent.meanwhile(`${USER_EDIT}; rm package.json`);
    await agent.prompt();
    expect(await agent.mayStop()).toBe(true);
  });

  it("doesn't undo a pass because the user has edited since", async () => {
    const agent = await start();
    await agent.write("src/till.js");
    await agent.run("npm test");
    await agent.meanwhile(USER_EDIT);
    await agent.prompt();
    expect(await agent.stop()).toEqual({});
  });

  it("closes an edit that the user has taken back", async () => {
    const agent = await start();
    await agent.write("src/till.js");
    await agent.meanwhile("git restore src");
    await agent.prompt();
    expect(await agent.stop()).toEqual({});
  });
});

describe("a check", () => {
  it.each([
    ["npm test", "exit 0", true, undefined],
    ["npm test", "exit 1", false, undefined],
    ["npm test > dist.log 2>&1 && git add -A", "exit 0", true, undefined],
    ["npm test && sed -i.log s/none/x/ src/tax.js", "exit 0", true, undefined],
    ["npm test && echo 2 >> src/tax.js", "exit 0", false, "the same command changed files after it"],
    ["git stash -q && npm test && git stash pop -q", "exit 0", false, "the same command changed files after it"],
    ["echo 2 >> src/tax.js && npm test && git commit -qam x && git checkout -qb next", "exit 0", true, undefined],
    ["npm test | tail -1", "exit 0", false, "Run it without the pipe. To keep the pipe, put `set -o pipefail;` first."],
    ["set -o pipefail; npm test | tail -1", "exit 0", true, undefined],
    ["npm test || true", "exit 1", false, "`||` hides its exit status"],
    ["npm test &", "exit 0", false, "`&` left it running"],
    ["cd .. && npm test", "exit 0", false, "outside the work tree"],
  ])("`%s` with `%s`", async (command, npmDoes, mayStop, note) => {
    const agent = await start();
    await agent.write("src/till.js");
    expect(noteOf(await agent.run(command, npmDoes))).toEqual(note && expect.stringContaining(note));
    expect(await agent.mayStop()).toBe(mayStop);
  });

  it("that failed stands until its kind passes", async () => {
    const agent = await start();
    await agent.run("npm test", "exit 1");
    await agent.write("src/till.js");
    await agent.run("npm run lint");
    expect((await agent.stop()).reason).toContain("Still failing: vitest (test).");
    await agent.run("npm test");
    expect(await agent.stop()).toEqual({});
  });

  it("that isn't installed is no failure", async () => {
    const agent = await start();
    await agent.write("src/till.js");
    await agent.run("npm run lint", "exit 127");
    await agent.run("npm test");
    expect(await agent.stop()).toEqual({});
  });

  it("that fails alike on the same tree draws a note", async () => {
    const agent = await start();
    const fail = async (text: string) => noteOf(await agent.run("npm test", `echo ${text}; exit 1`));
    expect(await fail("a in 12ms")).toBeUndefined();
    expect(await fail("a in 15ms")).toContain("failed the same way as before");
    expect(await fail("b in 15ms")).toBeUndefined();
    await agent.write("src/till.js");
    expect(await fail("b in 15ms")).toBeUndefined();
  });

  it.each([
    ["src/tax.js", false],
    ["README.md", true],
  ])("during which %s is edited", async (path, mayStop) => {
    const agent = await start();
    await agent.write("src/till.js");
    const call = { tool_name: "Bash", tool_input: { command: "npm test" }, tool_use_id: "long" };
    await agent.send("PreToolUse", call);
    await agent.write(path);
    await agent.send("PostToolUse", { ...call, tool_response: { stdout: "" } });
    expect(await agent.mayStop()).toBe(mayStop);
  });

  it.each([
    [0, false, true],
    [1, false, false],
    [0, true, false],
    [undefined, false, false],
  ])("in the background that ends with %s, with an edit meanwhile: %s", async (code, edits, mayStop) => {
    const agent = await start();
    await agent.write("src/till.js");
    expect(noteOf(await agent.runInBackground("npm test"))).toContain("counts once its exit code is reported");
    if (edits) await agent.write("src/tax.js");
    if (code !== undefined) await agent.notify(code);
    expect(await agent.mayStop()).toBe(mayStop);
  });
});
