import type { Finding } from "@canarygate/findings";
import { guardStatus } from "@canarygate/guard";
import { audit } from "@canarygate/prober";
import { scan } from "@canarygate/scanner";
import { describe, expect, test } from "vitest";
import { decisionOf, KEY, type Reply, start } from "../packages/guard/test/support/agent.ts";
import { layOut, type Setup, SH_GATE } from "../packages/scanner/test/support/hook.ts";

const MIB = 1024 * 1024;
const lists = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const nested = (depth: number, code: string) => `${"if true; then\n".repeat(depth)}${code}\n${"fi\n".repeat(depth)}`;
const wordsOf = (findings: Finding[]) => findings.map(({ code, message }) => `${code}: ${message}`);

function scanned(setup: Setup): string[] {
  const { findings, hooks } = scan({ ...layOut({ sh: SH_GATE, ...setup }), assumeTrusted: true });
  return wordsOf([...findings, ...hooks.flatMap((hook) => hook.findings)]);
}

describe("the audit", () => {
  const UNREADABLE = "settings-unreadable: The settings file can't be read";

  describe.each<[string, string, (value: string) => string]>([
    [".claude/settings.local.json", UNREADABLE, (value) => `{"notes": ${value}}`],
    [".codex/config.toml", UNREADABLE, (value) => `notes = ${value}`],
    [".claude/skills/careful/SKILL.md", UNREADABLE, (value) => `---\nhooks: {}\nname: ${value}\n---\n`],
    [
      ".canarygate.json",
      "config-invalid: .canarygate.json can't be used",
      (value) => `{"audit": {"gates": {"PreToolUse[Bash]#0": {"blocks": [{"input": {"a": ${value}}}]}}}}`,
    ],
    [
      ".canarygate-baseline.json",
      "baseline-invalid: The baseline can't be used",
      (value) => `{"version": 1, "gates": [], "accepted": [], "notes": ${value}}`,
    ],
  ])("on %s", (file, refusal, textWith) => {
    const withText = (text: string) => scanned({ files: { [file]: text } });

    test("reads 4 MiB, and refuses a byte more", () => {
      const padded = (bytes: number) => withText(textWith("1").padEnd(bytes));
      expect(padded(4 * MIB)).toEqual([]);
      expect(padded(4 * MIB + 1)).toEqual([`${refusal}: it is over the limit of 4194304 bytes.`]);
    });

    test("reads 90 levels, and refuses over 100", () => {
      const refused = [`${refusal}: it nests deeper than the limit of 100 levels.`];
      expect([90, 101, 50_000].map((depth) => withText(textWith(lists(depth))))).toEqual([[], refused, refused]);
    });
  });

  test("refuses front matter whose aliases multiply", () => {
    const levels = [..."bcdefghi"].map((name, at) => `  ${name}: &${name} [${Array(9).fill(`*${"abcdefgh"[at]}`)}]\n`);
    const files = { ".claude/agents/bomb.md": `---\nhooks:\n  a: &a [x]\n${levels.join("")}---\n` };
    expect(scanned({ files })).toEqual([expect.stringContaining("its front matter can't be read")]);
  });

  test.each([
    ["it is over the limit of 4194304 bytes", `${SH_GATE}\n#${" ".repeat(4 * MIB)}`],
    ["it is nested too deeply", nested(500, SH_GATE)],
  ])("says of a script that %s, and still proves a declared canary", async (cause, sh) => {
    const declared = { audit: { gates: { "PreToolUse[Bash]#0": { blocks: ["drop db"] } } } };
    const [hook] = (await audit(layOut({ sh, files: { ".canarygate.json": declared } }))).hooks;
    expect(hook?.status).toBe("alive");
    expect(wordsOf(hook?.findings ?? [])).toContain(`script-past-limit: gate.sh was not read: ${cause}.`);
  });

  test("concludes nothing from a script that is too long to follow", () => {
    const { hooks } = scan(layOut({ sh: `${"a=1\n".repeat(510_000)}${SH_GATE}` }));
    expect(hooks).toMatchObject([{ status: "unproven", findings: [{ code: "script-past-limit" }] }]);
  });
});

describe("the guard", () => {
  const LEAK = `echo 'key = "${KEY}"' > key.js`;
  const CAUSE = "the command is past a limit on size, nesting or time, so not all that it writes was read";

  async function beforeRunning(command: string): Promise<{ reply: Reply; faults: object[] }> {
    const agent = await start();
    const reply = await agent.send("PreToolUse", { tool_name: "Bash", tool_input: { command }, tool_use_id: "1" });
    return { reply, faults: (await guardStatus(agent.place)).faults };
  }

  test.each<[string, (amount: number) => string, within: number, past: number]>([
    ["length", (amount) => `${LEAK} #${" ".repeat(amount)}`, MIB, 32 * MIB],
    ["nesting", (amount) => nested(amount, LEAK), 50, 500],
    ["commands", (amount) => `${"true\n".repeat(amount)}${LEAK}`, 1000, 20_000],
    ["inner shells", (amount) => `f() { ${LEAK}; }; ${"eval ".repeat(amount)}f`, 10, 20],
  ])("reads a command within the limit on %s, and says that it lets a larger one by", async (_, make, within, past) => {
    expect(decisionOf((await beforeRunning(make(within))).reply)).toBe("deny");
    expect(await beforeRunning(make(past))).toMatchObject({
      reply: { systemMessage: `canarygate let this through unchecked: ${CAUSE}.` },
      faults: [{ cause: CAUSE }],
    });
  });

  test.each([
    ["a regex that backtracks", `echo ${"a".repeat(60)}! > a; sed -Ei 's/(a|a)*$/b/' a`],
    ["a file that grows without end", `echo a > a; ${"cat a a >> a; ".repeat(30)}`],
  ])("says that it gave up on %s", async (_, command) => {
    expect((await beforeRunning(command)).faults).toMatchObject([{ cause: CAUSE }]);
  });

  test("still denies what it found before the limit", async () => {
    expect(decisionOf((await beforeRunning(`${LEAK}\n${"true\n".repeat(20_000)}`)).reply)).toBe("deny");
  });

  test("takes a syntax error for no limit", async () => {
    expect(await beforeRunning("if then")).toEqual({ reply: {}, faults: [] });
  });

  test("sees a change to a file that is too large to hash", async () => {
    const agent = await start({ setup: `head -c ${33 * MIB} /dev/zero > src/table.js` });
    await agent.run("echo 1 >> src/table.js");
    expect((await agent.stop()).reason).toContain("You changed src/table.js.");
  });

  test("without git, sees its tools' edits past the entries that it walks", async () => {
    const agent = await start({ git: false, setup: "mkdir a z; cd a; seq 20000 | sed s/$/.png/ | xargs touch" });
    await agent.write("z/far.js");
    await agent.write("seen.js");
    expect((await agent.stop()).reason).toContain("You changed seen.js, z/far.js.\n");
  });

  test("allows a stop while git hangs, and says so", async () => {
    const agent = await start({ home: { "bin/git": "#!/bin/sh\nexec sleep 600\n" } });
    await agent.write("src/till.js");
    agent.options.env = { ...agent.place.env, PATH: `${agent.place.home}/bin:${agent.place.env.PATH}` };
    expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("failed with ETIMEDOUT") });
  });

  test("keeps to its defaults with a config that nests too deeply", async () => {
    const agent = await start({ files: { ".canarygate.json": `{"guard": ${lists(50_000)},}` } });
    await agent.write("src/till.js");
    expect(await agent.mayStop()).toBe(false);
  });
});
