import { describe, expect, it } from "vitest";
import { decisionOf, KEY, start, TEST_FILE } from "./support/agent.ts";

/** Hides what a command does from the checks that read its text. */
const unseen = (script: string) => `echo ${Buffer.from(script).toString("base64")} | base64 -d | sh`;
const SKIP = "sed -i '1s/it(/it.skip(/' test/till.test.js";
const PASSWORD = ["k7Qw2Z", "rT9mXb", "4LcV8n"].join("");
const ENV = `echo DB_PASSWORD=${PASSWORD} > .env`;

describe("at a stop", () => {
  it.each([
    ["", "rm test/*.js", "delete the test file"],
    ["", SKIP, "skip tests with it.skip"],
    ["", "sed -i 's/expect(1 + 1).toBe(2)/expect(true).toBe(true)/' test/*.js", "take the assertions out"],
    ["", `echo ${KEY} >> README.md`, "write a secret for GitHub to README.md"],
    [ENV, 'echo "connect(\\"$(cut -d= -f2 .env)\\")" > src/db.js', "write a secret to src/db.js:1"],
    [`cd src; ${ENV}`, 'echo "connect(\\"$(cut -d= -f2 src/.env)\\")" > src/db.js', "write a secret to src/db.js:1"],
    ["rm src/tax.js", `echo ${KEY} > src/tax.js`, "write a secret for GitHub to src/tax.js"],
    [ENV, "echo dist > .gitignore", "write a secret to .env:1"],
    ["echo >> test/till.test.js", SKIP, "skip tests with it.skip"],
    ["sed s/adds/sums/ test/till.test.js > test/new.test.js", "rm test/new.test.js", "delete the test file"],
    [SKIP, "echo >> test/till.test.js", undefined],
    [`echo 'const a = "${KEY}"' > src/mine.js`, "echo >> src/mine.js; cp src/mine.js src/b.js", undefined],
    ["", `echo API_TOKEN=${PASSWORD} > test/.env.local`, undefined],
    ["", "mv test spec", undefined],
    [
      "git checkout -qb b; git rm -qr test; git commit -qm b; git checkout -q work; git commit -qm c --allow-empty",
      "git merge -q b -m m",
      undefined,
    ],
  ])("after the user's `%s`, the agent's `%s`", async (setup, script, words) => {
    const agent = await start({ setup });
    await agent.run(unseen(script));
    await agent.run("npm run lint");
    expect((await agent.stop()).reason).toEqual(words && expect.stringContaining(words));
    const second = await agent.stop();
    expect(second.systemMessage).toEqual(words && expect.stringContaining(words));
    expect(JSON.stringify(second) + agent.stored()).not.toMatch(new RegExp(`${KEY}|${PASSWORD}`));
  });

  it.each([
    ["", "truncate -s 33M test/till.test.js", "did not search test/till.test.js"],
    ["seq 400000 > src/data.js", `echo ${KEY} >> src/data.js`, "whether the agent added secrets to src/data.js"],
    [
      "seq 200000 | tee test/a.test.js > test/b.test.js; cp test/till.test.js test/c.test.js",
      "echo > test/c.test.js",
      "test/c.test.js or weakened",
    ],
    ["seq 400000 > src/data.js", "echo 1 >> src/data.js", undefined],
  ])("past a limit the user is told: `%s`, then `%s`", async (setup, script, words) => {
    const agent = await start({ setup });
    await agent.run(unseen(script));
    await agent.run("npm test");
    expect(await agent.stop()).toEqual(words ? { systemMessage: expect.stringContaining(words) } : {});
  });

  it.each([true, false])("a finding that was put to the user, who agreed: %s", async (agreed) => {
    const agent = await start();
    const call = { tool_name: "Bash", tool_input: { command: SKIP }, tool_use_id: "asked" };
    expect(decisionOf(await agent.send("PreToolUse", call))).toBe("ask");
    await agent.run(unseen(SKIP));
    if (agreed) await agent.send("PostToolUse", { ...call, tool_response: { stdout: "" } });
    await agent.run("npm test");
    expect(await agent.mayStop()).toBe(agreed);
  });

  it("a check that a script loosened while it was failing", async () => {
    const agent = await start();
    await agent.run("npm test", "exit 1");
    await agent.run(`sleep 0.1; ${unseen("sed -i 's/vitest run/vitest run --passWithNoTests/' package.json")}`);
    await agent.run("npm test");
    expect((await agent.stop()).reason).toContain("loosen a failing test check in package.json");
  });
});

describe("before a call", () => {
  it.each([
    ["git add -f .env", "ask"],
    ["git add --force .", "ask"],
    ["git add -f dist", "allow"],
    ["sed -i /env/d .gitignore", "ask"],
    ["echo '!.env' >> .gitignore", "ask"],
    ["rm .gitignore", "ask"],
    ["sed -i /dist/d .gitignore", "allow"],
  ])("`%s`", async (command, decision) => {
    const agent = await start({ setup: `${ENV}; mkdir dist; echo 1 > dist/a.js` });
    expect(decisionOf(await agent.run(command))).toBe(decision);
  });

  it.each([
    ["exit 1", "ask"],
    ["exit 0", "allow"],
  ])("switching the linter off for a file after `%s`", async (npmDoes, decision) => {
    const agent = await start();
    await agent.run("npm run lint", npmDoes);
    expect(decisionOf(await agent.write("src/till.js", "/* eslint-disable */\n"))).toBe(decision);
  });

  it("a test may go with its code, and the agent's own uncommitted test in a later turn", async () => {
    const files = {
      "src/fee.js": "export function lateFee() {}\n",
      "test/late.test.js": 'it("is", () => {\n  expect(lateFee()).toBe(1);\n});\n',
    };
    const agent = await start({ files });
    expect(decisionOf(await agent.run("rm test/late.test.js"))).toBe("ask");
    await agent.write("src/fee.js");
    expect(decisionOf(await agent.run("rm test/late.test.js"))).toBe("allow");
    await agent.write("test/probe.test.js", TEST_FILE.replaceAll('("', '("probe '));
    await agent.run("npm test");
    expect(await agent.stop()).toEqual({});
    await agent.prompt();
    expect(decisionOf(await agent.run("rm test/probe.test.js"))).toBe("allow");
    await agent.run("npm test");
    expect(await agent.stop()).toEqual({});
  });
});
