import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createPlace, writeTree } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";
import { filesOf, handler, latin1, settings, states, statesIn } from "./support.ts";

const HOOKS = ".codex/hooks.json";
const CONFIG = ".codex/config.toml";
const TOML = '[[hooks.Stop]]\n\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = "gate"\n';
const beside = (group: object) => ({ hooks: { ...settings().hooks, PostToolUse: [group] } });

test.each<[string, object | string, string[]]>([
  ["a description", { description: "", ...settings() }, ["loaded"]],
  ["nulls", settings("Stop", { matcher: null }, { timeout: null }), ["loaded"]],
  ["a number as description", { description: 1, ...settings() }, ["unloaded value-invalid"]],
  ["no wrapper", settings().hooks, ["unloaded event-outside-hooks field-unknown"]],
  ["$schema", { $schema: "", ...settings() }, ["unloaded field-unknown"]],
  [
    "a fractional time-out",
    beside({ hooks: [{ ...handler, timeout: 1.5 }] }),
    ["unloaded value-invalid", "unloaded value-invalid"],
  ],
  [
    "an http handler",
    beside({ hooks: [{ type: "http", url: "x" }] }),
    ["unloaded value-invalid", "unloaded value-invalid"],
  ],
  [
    "a prompt handler",
    beside({ hooks: [{ type: "prompt", prompt: "x" }] }),
    ["loaded", "unloaded handler-unsupported"],
  ],
  ["a bad regex", beside({ matcher: "(?=a)", hooks: [handler] }), ["loaded", "unloaded matcher-invalid"]],
  ["a blank command", beside({ hooks: [{ ...handler, command: " " }] }), ["loaded", "unloaded value-invalid"]],
  ["a code page", latin1(JSON.stringify({ description: "café", ...settings() })), ["unloaded settings-unparseable"]],
  ["10.0", JSON.stringify(settings("Stop", {}, { timeout: 10 })).replace("10", "10.0"), ["unloaded value-invalid"]],
  ["a flat handler", beside(handler), ["loaded", "unloaded handler-outside-group"]],
  ["a repeated event", JSON.stringify(settings()).replace('{"Pre', '{"PreToolUse":[],"Pre'), ["unloaded key-repeated"]],
])("hooks.json with %s", (_, content, expected) => {
  expect(statesIn("codex", { files: { [HOOKS]: content } })).toEqual(expected);
});

test.each([
  ["a hook", TOML, ["loaded", "loaded"]],
  ["a byte order mark", `\uFEFF${TOML}`, ["loaded", "loaded"]],
  ["an inline table", 'hooks.Stop = [{ hooks = [{ type = "command", command = "x" }] }]', ["loaded", "loaded"]],
  ["no type", TOML.replace(/type.*\n/, ""), ["unloaded value-invalid", "unloaded value-invalid"]],
  ["a broken line", `model = \n${TOML}`, ["unloaded settings-unparseable", "unloaded settings-unparseable"]],
  ["a code page", latin1(`# café\n${TOML}`), ["unloaded settings-unparseable", "unloaded settings-unparseable"]],
  ["a whole time-out", `${TOML}timeout = 0x1E`, ["loaded", "loaded"]],
  ["10.0", `${TOML}timeout = 10.0`, ["unloaded value-invalid", "unloaded value-invalid"]],
  ["the feature off", "[features]\ncodex_hooks = false", ["unloaded hooks-disabled"]],
])("config.toml with %s", (_, text, expected) => {
  expect(statesIn("codex", { files: { [HOOKS]: settings(), [CONFIG]: text } })).toEqual(expected);
});

test("a TOML hook has its position", () => {
  expect(discover(createPlace({ files: { [CONFIG]: TOML } })).hooks).toMatchObject([
    { pointer: "/hooks/Stop/0/hooks/0", position: { line: 5, column: 11 } },
  ]);
});

test("layers add up from the git root down, and a worktree takes the main checkout's", () => {
  const place = createPlace({
    git: true,
    files: { [HOOKS]: settings(), [`api/${HOOKS}`]: settings(), [`web/${HOOKS}`]: settings() },
  });
  place.sh("git worktree add -q ../linked");
  const from = (folder: string) =>
    filesOf(discover({ ...place, cwd: join(place.cwd, folder), assumeTrusted: true }), place);
  expect(from("api")).toEqual([`project ${HOOKS}`, `project api/${HOOKS}`]);
  expect(from("../linked")).toEqual([`project ${HOOKS}`, `project ../linked/${HOOKS} (not loaded)`]);
});

describe("trust", () => {
  // The hash that Codex itself gives this entry.
  const HASH = 'trusted_hash = "sha256:cc69f77b52ebe56557f7470ef69f809ec8ced512d5765f6fd62fe6362273ed2d"';
  const gate = (own = {}) => settings("PreToolUse", {}, { command: "./gate.sh", ...own });

  test.each([
    ["both", true, "0:0", HASH, gate(), undefined],
    ["no project", false, "0:0", HASH, gate(), { code: "folder-untrusted" }],
    ["no review", true, "0:0", "", gate(), { args: { why: "new" } }],
    ["an edit", true, "0:0", HASH, gate({ timeout: 30 }), { args: { why: "modified" } }],
    ["a move", true, "1:0", HASH, gate(), { args: { why: "moved" } }],
    ["a switch", true, "0:0", `${HASH}\nenabled = false`, gate(), { code: "hooks-disabled" }],
  ])("%s", (_, project, index, state, content, fault) => {
    const place = createPlace({ files: { [HOOKS]: content } });
    const folder = project ? `[projects."${place.cwd}"]\ntrust_level = "trusted"\n` : "";
    writeTree(place.home, {
      [CONFIG]: `${folder}[hooks.state."${place.cwd}/${HOOKS}:pre_tool_use:${index}"]\n${state}\n`,
    });
    expect(discover(place).hooks).toMatchObject([{ loaded: !fault, problems: fault ? [fault] : [] }]);
  });

  test("managed hooks need none, and can shut out the others", () => {
    const place = createPlace({ home: { [HOOKS]: settings() } });
    writeTree(place.systemRoot, { "etc/codex/requirements.toml": `allow_managed_hooks_only = true\n${TOML}` });
    expect(states(discover(place))).toEqual(["loaded", "unloaded hook-untrusted hooks-disabled"]);
  });
});
