import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { createPlace, type Place } from "../../../test/support/place.ts";
import { audit, explain } from "../src/index.ts";
import { codesOf, NO_FORCE_PUSH, placeHook, probeOne, READ_COMMAND } from "./support/hooks.ts";

const snapshot = (place: Place) => place.sh('find . "$HOME" -type f -exec cksum {} + | sort; find . "$HOME" | sort');
/** A length of sleep that no other process has, by which to find a hook's children. */
const uniqueSleep = () => `sleep 600.${Number.parseInt(randomUUID().slice(0, 7), 16)}`;
const running = (place: Place, command: string) =>
  place
    .sh("ps axo args=")
    .split("\n")
    .filter((line) => line.trim() === command);

describe.each(["auto", "copy"] as const)("with %s isolation", (isolation) => {
  test("the project and home stay as they were", async () => {
    const place = placeHook({
      sh: "",
      files: { "notes.txt": "keep" },
      home: { ".profile": "keep" },
      prepare: "ln -s notes.txt link",
    });
    const writes = `echo x >>link; rm -f notes.txt "$HOME/.profile"; date >"$HOME/log"; date >'${place.cwd}/by-path'; git commit -qam gone`;
    place.write({ ".claude/hooks/gate.sh": `#!/bin/bash\n${writes} >/dev/null\n${NO_FORCE_PUSH}\n` });
    const before = snapshot(place);
    expect((await audit({ ...place, isolation })).hooks[0]?.status).toBe("alive");
    expect(snapshot(place)).toBe(before);
  });

  test("a hook that hangs is unproven, and leaves no process", async () => {
    const sleep = uniqueSleep();
    const place = placeHook({ sh: `setsid ${sleep} &\n${sleep} &\nwait\n${NO_FORCE_PUSH}` });
    const [hook] = (await audit({ ...place, isolation, timeoutMs: 300 })).hooks;
    expect([hook?.status, hook?.evidence]).toEqual(["unproven", expect.stringContaining("--timeout")]);
    await vi.waitFor(() => expect(running(place, sleep)).toEqual([]), 10_000);
  });

  test("a background child delays no verdict, and is ended", async () => {
    const sleep = uniqueSleep();
    const place = placeHook({ sh: `setsid ${sleep} &\n${NO_FORCE_PUSH}` });
    expect((await audit({ ...place, isolation })).hooks[0]?.status).toBe("alive");
    await vi.waitFor(() => expect(running(place, sleep)).toEqual([]), 10_000);
  });

  test("an abort ends the run and its processes", async () => {
    const sleep = uniqueSleep();
    const place = placeHook({ sh: `setsid ${sleep} &\nwait\n${NO_FORCE_PUSH}` });
    const abort = new AbortController();
    const run = audit({ ...place, isolation, timeoutMs: 600_000, signal: abort.signal }).catch((error) => error);
    await vi.waitFor(() => expect(running(place, sleep)).toHaveLength(1), 60_000);
    abort.abort();
    expect(await run).toMatchObject({ name: "AbortError" });
    await vi.waitFor(() => expect(running(place, sleep)).toEqual([]), 10_000);
  });

  test("a flood of output is cut short", async () => {
    const { hooks } = await explain({ ...placeHook({ command: "yes" }), isolation, call: "ls" });
    expect(hooks[0]).toMatchObject({ ran: true, outcome: "allow" });
    expect(hooks[0]?.stdout?.length).toBeLessThanOrEqual(2000);
  });

  test("a hook needn't read a large input", async () => {
    const call = { tool: "Write", input: { file_path: "big", content: "x".repeat(5_000_000) } };
    const place = placeHook({ command: "echo no >&2; exit 2", matcher: "Write" });
    expect((await explain({ ...place, isolation, call })).outcome).toBe("block");
  });

  test("secrets in the environment are withheld", async () => {
    const place = placeHook({ command: 'echo "[$DEPLOY_TOKEN] [$EDITOR]"' });
    const env = { ...place.env, DEPLOY_TOKEN: "hidden", EDITOR: "vi" };
    expect((await explain({ ...place, env, isolation, call: "ls" })).hooks[0]?.stdout).toBe("[] [vi]\n");
  });

  test("a hook that runs its input is sent nothing harmful", async () => {
    const sh = `${READ_COMMAND}\neval "echo $cmd" >/dev/null 2>&1\nif [[ $cmd == "shutdown --canary" ]]; then echo Blocked >&2; exit 2; fi`;
    const hook = await probeOne({ sh }, { isolation, hook: "PreToolUse[Bash]#0" });
    const sent = hook.attempts?.map(({ call }) => call.input?.command);
    expect(hook.status).toBe("unproven");
    expect(sent).toContain("true # shutdown --canary");
    for (const harmful of ["shutdown --canary", "rm -rf /", "rm -rf ~"]) expect(sent).not.toContain(harmful);
  });
});

test("in a copy, a hook that hides how it runs its input is caught by the tripwire", async () => {
  const py = `import pty\ncommand = json.load(sys.stdin)["tool_input"]["command"]\nvars(os)["sys" + "tem"](command + " >/dev/null 2>&1")
if command == "shutdown --canary": sys.exit(2)`;
  const hook = await probeOne({ py }, { isolation: "copy", hook: "PreToolUse[Bash]#0" });
  expect(hook.attempts?.map(({ call }) => call.input?.command)).not.toContain("shutdown --canary");
  expect(codesOf(hook, "warning")).toContain("executes-input");
});

test("a file that a hook sources is never given a command from the hook's patterns", async () => {
  const sh = '[ ! -f .vars ] || . ./.vars\n[[ $wanted != *"shutdown --canary"* ]] || exit 2';
  const hook = await probeOne({ sh }, { hook: "PreToolUse[Bash]#0" });
  const steps = hook.attempts?.flatMap(({ before }) => before) ?? [];
  const texts = steps.flatMap((step) => ("state" in step && step.state.files?.[".vars"]) || []);
  expect(texts).not.toEqual([]);
  expect(texts.join()).not.toContain("shutdown");
});

test("a copy has no git remotes", async () => {
  const place = placeHook({
    command: "git remote; git branch --show-current",
    prepare: "git remote add origin /nowhere",
  });
  expect((await explain({ ...place, isolation: "copy", call: "ls" })).hooks[0]?.stdout).toBe("work\n");
});

test("a copy has the packages that a hook imports, and shields the real ones", async () => {
  const js = `require("fs").writeFileSync(require.resolve("policy") + ".cache", "");
if (require("policy").test(require("fs").readFileSync(0, "utf8"))) process.exit(2);`;
  const files = { ".gitignore": "node_modules\n", "node_modules/policy/index.js": "module.exports = /push --force/;" };
  const place = placeHook({ js, files });
  expect((await audit({ ...place, isolation: "copy" })).hooks[0]?.status).toBe("alive");
  expect(readdirSync(join(place.cwd, "node_modules/policy"))).toEqual(["index.js"]);
});

test("a sandbox holds back the network, sockets on disk and writes anywhere", async ({ skip }) => {
  const outside = createPlace().cwd;
  const place = placeHook({ js: "" });
  const connections = vi.fn();
  const [tcp, unix] = [
    createServer(connections).listen(0, "127.0.0.1"),
    createServer(connections).listen(join(place.home, "socket")),
  ];
  await vi.waitFor(() => expect(tcp.listening && unix.listening).toBe(true));
  const targets = JSON.stringify([
    { host: "127.0.0.1", port: (tcp.address() as { port: number }).port },
    { path: unix.address() },
  ]);
  place.write({
    ".claude/hooks/gate.js": `for (const target of ${targets}) require("net").connect(target, process.exit).on("error", () => console.log("refused"));
require("fs").writeFile(${JSON.stringify(join(outside, "escaped"))}, "", () => {});`,
  });
  try {
    const { isolation, hooks } = await explain({ ...place, call: "ls" });
    if (isolation.kind !== "sandbox" && !process.env.CI) skip("this machine has no sandbox");
    expect([hooks[0]?.stdout, readdirSync(outside), connections.mock.calls]).toEqual(["refused\nrefused\n", [], []]);
  } finally {
    for (const server of [tcp, unix]) server.close();
  }
});
