import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { discover } from "@canarygate/config";
import type { HostName } from "@canarygate/hosts";
import { describe, expect, it } from "vitest";
import { createPlace, type Place, writeTree } from "../../../test/support/place.ts";
import {
  applyPlan,
  checkGuard,
  declareGuard,
  detectHosts,
  type InstallOptions,
  planInstall,
  planRemoval,
} from "../src/index.ts";

const FILES = { claude: ".claude/settings.local.json", codex: ".codex/hooks.json", gemini: ".gemini/settings.json" };
const ALL = Object.keys(FILES) as HostName[];
const THEIRS = '{ "hooks": [{ "type": "command", "command": "./theirs.sh" }] }';

function install(place: Place, options: Partial<InstallOptions> = {}) {
  const hook = "console.log(JSON.stringify({ started: process.argv.at(-2) }));";
  writeTree(place.systemRoot, { "hook.cjs": hook, "canarygate-guard.cjs": "", "canarygate-scan.cjs": "" });
  const hookFile = join(place.systemRoot, "hook.cjs");
  return applyPlan(planInstall({ ...place, hosts: ALL, ...options }), { ...place, hookFile });
}
const remove = (place: Place, options: Partial<InstallOptions> = {}) =>
  applyPlan(planRemoval({ ...place, hosts: ALL, ...options }), place);
const hooksIn = (place: Place) => discover({ ...place, assumeTrusted: true }).hooks;

describe.each(ALL)("for %s", (host) => {
  it.each([
    ["nothing", ""],
    ["an empty object", "{ }"],
    ["empty containers", '{"hooks":{"SessionStart":[]}}'],
    ["empty hooks", '{\n  "hooks": {}\n}\n'],
    ["another hook", `{\r\n\t"hooks": {\r\n\t\t"SessionStart": [${THEIRS}]\r\n\t}\r\n}`],
  ])("a file with %s gets the guard once, and comes back byte for byte", (_, text) => {
    const place = createPlace({ files: { [FILES[host]]: text } });
    const options = { hosts: [host] };
    expect([install(place, options), install(place, options)].map(({ files }) => files[0]?.change)).toEqual([
      "updated",
      "unchanged",
    ]);
    const hooks = hooksIn(place);
    expect(hooks.filter((hook) => hook.loaded && declareGuard(hook))).toHaveLength(host === "claude" ? 6 : 5);
    for (const theirs of hooks.filter((hook) => !declareGuard(hook)))
      expect(theirs.pointer).toBe("/hooks/SessionStart/0/hooks/0");
    remove(place, options);
    expect(readFileSync(join(place.cwd, FILES[host]), "utf8")).toBe(text);
  });

  it.each(['{"hooks": {', '{"hooks": {},}', "[]", '{"hooks": {"SessionStart": 1}}'])(
    "%s is refused before anything is written",
    (text) => {
      const place = createPlace({ files: { [FILES[host]]: text } });
      expect(() => install(place)).toThrow(join(place.cwd, FILES[host]));
      expect(readdirSync(place.cwd)).toHaveLength(1);
      expect(readFileSync(join(place.cwd, FILES[host]), "utf8")).toBe(text);
    },
  );
});

it("removes the files and folders that it made", () => {
  const place = createPlace();
  install(place);
  install(place, { global: true });
  expect(remove(place).notes).toContain(`The guard stays installed in ${place.home}/.claude/settings.json.`);
  remove(place, { global: true });
  expect([readdirSync(place.cwd), readdirSync(place.home)]).toEqual([[], [".canarygate", ".gitconfig"]]);
});

it("keeps comments, links and what the user has added since", () => {
  const place = createPlace({ files: { "dotfile.json": '{\n  // mine\n  "ui": {}\n}\n' } });
  place.sh("mkdir .gemini; ln -s ../dotfile.json .gemini/settings.json");
  install(place, { hosts: ["gemini"] });
  const file = join(place.cwd, "dotfile.json");
  place.write({ "dotfile.json": readFileSync(file, "utf8").replace('"ui"', '"general": {},\n  "ui"') });
  remove(place);
  expect(readFileSync(file, "utf8")).toBe('{\n  // mine\n  "general": {},\n  "ui": {}\n}\n');
  expect(lstatSync(join(place.cwd, FILES.gemini)).isSymbolicLink()).toBe(true);
});

it("replaces an outdated entry, and leaves its neighbour", () => {
  const handlers = ["npx canarygate-hook --host claude", "./canarygate-hook-log.sh"].map((command) => ({
    type: "command",
    command,
  }));
  const place = createPlace({ files: { [FILES.claude]: { hooks: { Stop: [{ hooks: handlers }] } } } });
  install(place, { hosts: ["claude"] });
  const commands = hooksIn(place).flatMap(({ event, command }) => (event === "Stop" ? command : []));
  expect(commands).toEqual(["./canarygate-hook-log.sh", expect.stringContaining('node "$HOME/.canarygate/bin/')]);
});

it("names the user's home only in a file that git ignores", () => {
  const place = createPlace({ git: true, files: { ".gitignore": ".claude/\n", [FILES.codex]: "{}" } });
  install(place);
  expect(ALL.filter((host) => place.sh(`cat ${FILES[host]}`).includes(place.home))).toEqual(["claude"]);
});

it("names no home in the user's own settings either, if those lie in a repository", () => {
  const place = createPlace();
  place.sh("mkdir -p ~/dotfiles/claude; git init -q ~/dotfiles; ln -s dotfiles/claude ~/.claude");
  install(place, { hosts: ["claude"], global: true });
  expect(place.sh("cat ~/.claude/settings.json")).not.toContain(place.home);
});

it.each(["linux", "win32"] as const)(
  "a shared entry for %s starts the hook, and is silent for a colleague",
  (platform) => {
    const place = createPlace({ git: true });
    install(place, { hosts: ["codex"], platform });
    const run = (HOME: string) => {
      const options = { env: { ...place.env, HOME }, encoding: "utf8" } as const;
      const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", hooksIn(place)[0]?.command ?? ""], options);
      return [status, stdout.trim(), stderr];
    };
    expect(run(place.home)).toEqual([0, '{"started":"codex"}', ""]);
    expect(run(place.cwd)).toEqual([0, "", ""]);
    expect(remove(place).files).toMatchObject([{ change: "deleted" }]);
  },
);

it("says so when the file that holds the guard has been broken since", () => {
  const place = createPlace({});
  install(place, { hosts: ["claude"] });
  place.sh(`echo , >> ${FILES.claude}`);
  expect(() => checkGuard(place)).toThrow(/can't parse .*settings\.local\.json:\d+: .* are off until/);
});

it("refuses a plan that is out of date", () => {
  const place = createPlace();
  const plan = planInstall({ ...place, hosts: ALL });
  place.write({ [FILES.codex]: "{}" });
  expect(() => applyPlan(plan, place)).toThrow("has just changed");
  expect(existsSync(join(place.cwd, FILES.claude))).toBe(false);
});

it("answers with exit 0 when the hook or Node is gone", () => {
  const place = createPlace();
  install(place, { hosts: ["claude"], global: true, env: { CANARYGATE_HOME: join(place.home, "it's gone") } });
  for (const env of [place.env, { PATH: "/nonexistent" }]) {
    const { status, stdout } = spawnSync("/bin/sh", ["-c", hooksIn(place)[0]?.command ?? ""], {
      env,
      encoding: "utf8",
    });
    expect([status, Object.keys(JSON.parse(stdout))]).toEqual([0, ["systemMessage"]]);
  }
});

it("writes a command that Windows' shells can read", () => {
  const place = createPlace();
  const [edit] = planInstall({ ...place, hosts: ["gemini"], global: true, platform: "win32" }).edits;
  const [{ command }] = JSON.parse(edit?.after ?? "").hooks.AfterAgent[0].hooks;
  expect(command).toBe(`node "${place.home}/.canarygate/bin/canarygate-hook.cjs" --host gemini`);
});

it("finds agents by their folders and on the PATH", () => {
  const place = createPlace({ files: { "bin/gemini": "#!/bin/sh\n" }, home: { ".codex/config.toml": "" } });
  expect(detectHosts({ ...place, env: { PATH: join(place.cwd, "bin") } })).toEqual(["codex", "gemini"]);
});
