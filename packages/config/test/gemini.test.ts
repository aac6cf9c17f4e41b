import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPlace, writeTree } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";
import { handler, settings, states, statesIn } from "./support.ts";

const FILE = ".gemini/settings.json";
const gate = settings("BeforeTool", {}, { name: "gate" });
const extension = {
  ".gemini/extensions/a/gemini-extension.json": { name: "a", version: "1.0.0" },
  ".gemini/extensions/a/hooks/hooks.json": gate,
};
const beside = (group: object, event = "BeforeTool") => ({
  hooks: { ...gate.hooks, [event]: [...(gate.hooks[event] ?? []), group] },
});

test.each<[string, object, string[]]>([
  ["Claude Code's event", beside({ hooks: [handler] }, "PreToolUse"), ["loaded", "unloaded event-unknown"]],
  ["no type", beside({ hooks: [{ command: "x" }] }), ["loaded", "unloaded value-invalid"]],
  ["async", beside({ hooks: [{ ...handler, async: true }] }), ["loaded", "loaded field-unknown"]],
  [
    "a list as matcher",
    beside({ matcher: ["a"], hooks: [handler] }),
    ["unloaded value-invalid", "unloaded value-invalid"],
  ],
  [
    "a list as another event's matcher",
    beside({ matcher: ["a"], hooks: [handler] }, "AfterTool"),
    ["loaded", "unloaded value-invalid"],
  ],
  ["hooks off", { ...gate, hooksConfig: { enabled: false } }, ["unloaded hooks-disabled"]],
  ["a hook off by name", { ...gate, hooksConfig: { disabled: ["gate"] } }, ["unloaded hooks-disabled"]],
  ["the old list of disabled hooks", { hooks: { ...gate.hooks, disabled: ["gate"] } }, ["loaded"]],
])("settings with %s", (_, content, expected) => {
  expect(statesIn("gemini", { files: { [FILE]: content } })).toEqual(expected);
});

test.each<[Record<string, string>, boolean]>([
  [{}, false],
  [{ ".": "TRUST_FOLDER" }, true],
  [{ "../other": "TRUST_PARENT" }, true],
  [{ "../other": "TRUST_FOLDER" }, false],
  [{ "..": "TRUST_FOLDER", ".": "DO_NOT_TRUST" }, false],
])("with the rules %j, even the user's hooks run: %s", (rules, trusted) => {
  const place = createPlace({ home: { [FILE]: gate } });
  const absolute = Object.entries(rules).map(([folder, level]) => [join(place.cwd, folder), level]);
  writeTree(place.home, { ".gemini/trustedFolders.json": Object.fromEntries(absolute) });
  expect(states(discover(place))).toEqual([trusted ? "loaded" : "unloaded folder-untrusted"]);
});

test("only the user can switch the trust check off", () => {
  const off = { [FILE]: { ...gate, security: { folderTrust: { enabled: false } } } };
  expect(statesIn("gemini", { home: off }, { assumeTrusted: false })).toEqual(["loaded"]);
  expect(statesIn("gemini", { files: off }, { assumeTrusted: false })).toEqual(["unloaded folder-untrusted"]);
});

test("extensions load with their folder, and system settings only while they are protected", () => {
  const place = createPlace({ home: extension });
  writeTree(place.systemRoot, { "etc/gemini-cli/settings.json": gate });
  const options = { ...place, platform: "linux", assumeTrusted: true } as const;
  chmodSync(join(place.systemRoot, "etc/gemini-cli"), 0o755);
  expect(discover(options).hooks).toMatchObject([
    { scope: "managed", loaded: true },
    { root: join(place.home, ".gemini/extensions/a") },
  ]);
  chmodSync(join(place.systemRoot, "etc/gemini-cli/settings.json"), 0o666);
  expect(states(discover(options))).toEqual(["unloaded file-not-loaded", "loaded"]);
});

test.each([
  [["!/*"], []],
  [["!/*", "{project}/"], ["loaded"]],
  [["!/elsewhere/*"], ["loaded"]],
])("an extension with the overrides %j", (rules, expected) => {
  const place = createPlace({ home: extension });
  const overrides = rules.map((rule) => rule.replace("{project}", place.cwd));
  writeTree(place.home, { ".gemini/extensions/extension-enablement.json": { a: { overrides } } });
  expect(states(discover(place))).toEqual(expected);
});
