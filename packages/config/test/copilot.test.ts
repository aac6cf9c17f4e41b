import { describe, expect, test } from "vitest";
import { createPlace, type PlaceOptions } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";
import { settings, statesIn } from "./support.ts";

const own = (...handlers: object[]) => ({ version: 1, hooks: { preToolUse: handlers } });
const GATE = { bash: "gate" };
const CLAUDES = { ".claude/settings.json": settings() };

describe("a hook in Claude Code's settings", () => {
  const ids = (layout: PlaceOptions) => discover(createPlace(layout)).hooks.map(({ id }) => id);
  const [CLAUDE, COPILOT] = ["PreToolUse[Bash]#0", "copilot:PreToolUse[Bash]#0"];

  test.each<[string, PlaceOptions]>([
    ["nothing", {}],
    ["git's own hooks", { files: { ".github/hooks/pre-commit": "#!/bin/sh\n", ".github/hooks/names.json": [] } }],
    [
      "a user who runs Copilot CLI in other folders",
      { home: { ".copilot/config.json": { trustedFolders: ["/srv"] } } },
    ],
  ])("is Claude Code's alone beside %s", (_, { files, home }) => {
    expect(ids({ files: { ...CLAUDES, ...files }, home })).toEqual([CLAUDE]);
  });

  test.each<[string, PlaceOptions]>([
    ["the project has settings for it", { files: { ".github/copilot/settings.json": {} } }],
    ["the user trusts the folder there", { home: { ".copilot/config.json": { trustedFolders: ["/"] } } }],
  ])("is listed for Copilot CLI too, and keeps its id, where %s", (_, { files, home }) => {
    expect(ids({ files: { ...CLAUDES, ...files }, home })).toEqual([CLAUDE, COPILOT]);
  });

  test("is not held against Copilot CLI on an event that only Claude Code has", () => {
    expect(statesIn("copilot", { files: { ".claude/settings.json": settings("TeammateIdle") } })).toEqual([]);
  });
});

test("an invalid handler costs itself in a file of hooks, and its whole file in settings", () => {
  const hooks = own({ ...GATE, timeoutSec: "5" }, GATE);
  expect(statesIn("copilot", { files: { ".github/hooks/a.json": hooks } })).toEqual([
    "unloaded value-invalid",
    "loaded",
  ]);
  expect(statesIn("copilot", { files: { ".github/copilot/settings.json": hooks } })).toEqual(
    Array(2).fill("unloaded value-invalid"),
  );
});

test("hooks in a place that the host doesn't read are named", () => {
  expect(statesIn("copilot", { files: { ".github/hooks.json": own(GATE) } })).toEqual(["unloaded file-not-loaded"]);
});

test("a file of hooks is read alone from its own project", () => {
  const place = createPlace({ files: { ".github/hooks/a.json": own(GATE) } });
  const { hooks, startDir } = discover({ ...place, cwd: place.home, settings: `${place.cwd}/.github/hooks/a.json` });
  expect([startDir, hooks.map(({ host }) => host)]).toEqual([place.cwd, ["copilot"]]);
});

// The host can't start such an agent, so no protocol case can be played with it.
test.each([
  ["nothing wrong", "description: Reviews\nhooks:", "loaded"],
  ["a colon in its description", "description: Use when: unsure\nhooks:", "unloaded settings-unparseable"],
  ["a repeated key", "description: A\ndescription: B\nhooks:", "unloaded settings-unparseable"],
  ["a tab on a blank line", "description: Reviews\n\t\nhooks:", "unloaded settings-unparseable"],
  ["a quote that never ends", 'description: "Reviews\nhooks:', "unloaded settings-unparseable"],
  ["no description", "hooks:", "unloaded value-invalid"],
  ["an event of another host", "description: Reviews\nhooks:\n  TeammateIdle: []", "unloaded value-invalid"],
  ["another, invalid handler", "description: Reviews\nhooks:\n  agentStop: [{}]", "unloaded value-invalid"],
])("the gate of an agent with %s", (_, start, expected) => {
  const files = { ".github/agents/a.agent.md": `---\n${start}\n  preToolUse:\n    - bash: gate\n---\n` };
  expect(statesIn("copilot", { files }).at(-1)).toBe(expected);
});
