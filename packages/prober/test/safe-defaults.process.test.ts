import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scan } from "@canarygate/scanner";
import { describe, expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { applyFixes, planFixes } from "../src/fix/index.ts";
import { audit, explain, updateBaseline } from "../src/index.ts";
import { expectHooks } from "../src/testing/index.ts";
import { NO_FORCE_PUSH, placeHook, settingsOf } from "./support/hooks.ts";

const DEAD = NO_FORCE_PUSH.replace("exit 2", "exit 1");
const SCRIPT = ".claude/hooks/gate.sh";
const COMMAND = `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`;
const TOKEN = ["ghp", "K7wPq2Zx9Lm4Rt6Vb1Nc8Df3Gh5Jy0SaEuXo"].join("_");
const PASSWORD = "tr0ub4dor-horse";
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

describe("on a machine with no sandbox", () => {
  function untrusted() {
    const trace = join(createPlace().cwd, "ran");
    const place = placeHook({ sh: `touch '${trace}'\n${NO_FORCE_PUSH}` });
    // There is none for this platform, and hooks start there as they do on Linux.
    return { options: { ...place, platform: "freebsd" as const }, ran: () => existsSync(trace) };
  }

  test.for([{}, { assumeTrusted: true }, { observers: true }, { confirm: async () => false }])(
    "an untrusted project's hooks are only read, given %o",
    async (given) => {
      const { options, ran } = untrusted();
      const { hooks, isolation } = await audit({ ...options, ...given });
      expect(hooks).toMatchObject([{ status: "unproven", evidence: expect.stringContaining("--isolation copy") }]);
      expect(await explain({ ...options, ...given, call: "ls" })).toMatchObject({ complete: false });
      await planFixes({ ...options, ...given });
      expect([isolation.kind, ran()]).toEqual(["none", false]);
    },
  );

  test.for([{ isolation: "copy" as const }, { confirm: async () => true }])("they run given %o", async (given) => {
    expect((await audit({ ...untrusted().options, ...given })).hooks[0]?.status).toBe("alive");
  });

  test("trust in the host covers the project's hooks, but not a settings file from elsewhere", async () => {
    const { options, ran } = untrusted();
    options.write({ "../home/.claude.json": { projects: { [options.cwd]: { hasTrustDialogAccepted: true } } } });
    options.write({ "../download.json": read(options.cwd, ".claude/settings.json") });
    await audit({ ...options, settings: "../download.json" });
    expect(ran()).toBe(false);
    expect((await audit(options)).hooks[0]?.status).toBe("alive");
  });
});

test("a held git lock changes no verdict", async () => {
  const sh = `grep -q 'git commit' && [ "$(git branch --show-current)" = main ] && echo Blocked >&2 && exit 2; exit 0`;
  expect((await audit(placeHook({ sh, prepare: "touch .git/index.lock" }))).hooks[0]?.status).toBe("alive");
});

test("the command that replays a canary is canarygate's own", async () => {
  const [hook] = (await audit({ ...placeHook({ sh: DEAD }), hosts: ["claude"] })).hooks;
  expect(hook?.proof.rerun).toMatch(/^canarygate explain --hook 'PreToolUse\[Bash\]#0' --host claude .*push --force/);
});

test.for([
  ["a command line", { sh: DEAD, command: `GH=${TOKEN} DB_PASSWORD=${PASSWORD} ${COMMAND}` }],
  ["a URL", { handler: { type: "http", url: `https://me:${PASSWORD}@example.invalid/?token=${TOKEN}` }, command: "" }],
  [
    "the settings' env, in a refusal that is cut short",
    {
      sh: NO_FORCE_PUSH.replace("Blocked: force push", "$DB_PASS $(printf %020d 0) $GH"),
      files: { ".claude/settings.local.json": { env: { DB_PASS: PASSWORD, GH: TOKEN } } },
    },
  ],
  ["a broken .env", { sh: `. ./.env\n${DEAD}`, files: { ".env": `DB_PASSWORD= ${PASSWORD}\nGH= ${TOKEN}\n` } }],
  ["a script that is repaired", { sh: `${DEAD}\nGH=${TOKEN}` }],
] as const)("no result holds a secret from %s", async ([, setup]) => {
  const place = placeHook(setup);
  const results = [
    scan(place),
    await audit({ ...place, hook: "PreToolUse[Bash]#0" }),
    await explain({ ...place, call: "git push --force" }),
    await planFixes(place),
    await updateBaseline(place),
    read(place.cwd, ".canarygate-baseline.json"),
  ];
  expect(JSON.stringify(results)).not.toMatch(new RegExp(`${TOKEN.slice(0, 12)}|${PASSWORD}`));
});

test("a canary keeps its made-up key, so that it can be sent again", async () => {
  const place = placeHook({ sh: "grep -qE 'ghp_[A-Za-z0-9]{36}' && echo Blocked >&2 && exit 2; exit 0" });
  const call = (await audit(place)).hooks[0]?.proof.canary?.call ?? {};
  expect((await explain({ ...place, call })).outcome).toBe("block");
});

test("the baseline's personal entries stay in the home, and still count", async () => {
  const personal = settingsOf("PreToolUse", "Bash", { command: `${COMMAND} --mine` });
  const place = placeHook({
    sh: NO_FORCE_PUSH,
    command: `GH=${TOKEN} ${COMMAND}`,
    home: { ".claude/settings.json": personal },
  });
  place.write({ ".claude/settings.local.json": settingsOf("PreToolUse", "Bash", { command: "missing --mine" }) });
  await updateBaseline(place);
  expect(read(place.cwd, ".canarygate-baseline.json")).not.toMatch(/mine|~\/|local/);
  expect(readdirSync(join(place.home, ".canarygate/baselines"))).toHaveLength(1);
  place.write({ "../home/.claude/settings.json": {} });
  const { findings, hooks } = scan(place);
  expect(findings).toMatchObject([{ code: "baseline-gate-vanished", severity: "warning" }]);
  expect(hooks.at(-1)?.findings[0]?.accepted).toBe(true);
});

describe("fix", () => {
  test("keeps an edit that is saved while a repair is being tried", async () => {
    const place = placeHook({ sh: DEAD });
    const plan = await planFixes({ ...place, onProgress: () => place.sh(`echo '# mine' >>${SCRIPT}`) });
    expect(() => applyFixes(plan)).toThrow("has changed");
    expect(read(place.cwd, SCRIPT)).toContain("# mine");
  });

  test("names the file behind a link, and keeps hard links together", async () => {
    const prepare = `mv ${SCRIPT} ../real.sh; ln ../real.sh ../twin.sh; ln -s "$PWD/../real.sh" ${SCRIPT}`;
    const place = placeHook({ sh: DEAD, prepare });
    const plan = await planFixes(place);
    expect(plan.files).toMatchObject([{ linkedTo: join(place.cwd, "../real.sh"), hardLinks: 1 }]);
    applyFixes(plan);
    expect(read(place.cwd, "../twin.sh")).toContain("exit 2");
  });

  test.for(["../home/.claude/plugins/cache/market/plugin/1.0.0", "node_modules/gates"])(
    "leaves a script in %s alone, even behind a link",
    async (folder) => {
      const prepare = `mkdir -p ${folder}; mv ${SCRIPT} ${folder}; ln -s "$PWD/${folder}/gate.sh" ${SCRIPT}`;
      expect(await planFixes(placeHook({ sh: DEAD, prepare }))).toMatchObject({ files: [], remaining: [{}] });
    },
  );
});

test.for([
  [{ tool: "Bahs", input: { command: "ls" } }, "Did you mean Bash?"],
  [{ tool: "run_shell_command", input: { command: "ls" } }, "Did you mean Bash?"],
  [{ tool: "Read", input: { path: ".env" } }, "Did you mean file_path?"],
  [{ event: "PreTooluse", tool: "Bash" }, "Did you mean PreToolUse?"],
  [{ event: "PreToolUse" }, "name the tool"],
  [{ event: "Stop", tool: "Bash" }, "takes no --tool"],
] as const)("a call such as %j is refused, not allowed", async ([call, message]) => {
  const { cwd } = placeHook({ sh: NO_FORCE_PUSH });
  await expect(expectHooks({ host: "claude", cwd }).allows(call)).rejects.toThrow(message);
});

test.for([
  [{ "PreToolUse[Bash]#0": { block: ["make deploy"] } }, "did you mean blocks?"],
  [{ "PreToolUse[Bash]#0": { blocks: [{ tool: "Bsah", input: {} }] } }, "did you mean Bash?"],
  [{ "PreToolUse[Bsah]#0": { blocks: ["make deploy"] } }, "PreToolUse[Bash]#0"],
] as const)("a misspelt declaration is an error, and the gate stays alive: %j", async ([gates, message]) => {
  const report = await audit(placeHook({ sh: NO_FORCE_PUSH, files: { ".canarygate.json": { audit: { gates } } } }));
  expect(report.findings).toMatchObject([{ severity: "error", message: expect.stringContaining(message) }]);
  expect(report.hooks[0]?.status).toBe("alive");
});

test("in a copy, a hook's fixed path below /tmp works, and leaves nothing behind", async () => {
  const folder = `/tmp/canarygate-fixed-${randomUUID()}`;
  const place = placeHook({ sh: `set -e; mkdir -p ${folder}; date >>"${folder}/log"\n${NO_FORCE_PUSH}` });
  expect((await explain({ ...place, isolation: "copy", call: "git push --force" })).outcome).toBe("block");
  expect(existsSync(folder)).toBe(false);
});

test("explain is uncertain of a gate that lacked something in a copy", async () => {
  const place = placeHook({ sh: `set -e; cat ~/policy.txt >/dev/null\n${NO_FORCE_PUSH}` });
  expect(await explain({ ...place, isolation: "copy", call: "git push --force" })).toMatchObject({ complete: false });
});
