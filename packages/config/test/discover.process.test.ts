import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { discover } from "../src/index.ts";
import { filesOf, handler, settings, states, statesIn, utf16 } from "./support.ts";

const FILES = { claude: ".claude/settings.json", codex: ".codex/hooks.json", gemini: ".gemini/settings.json" } as const;
const HOSTS = ["claude", "codex", "gemini"] as const;
const eventOf = (host: string) => (host === "gemini" ? "BeforeTool" : "PreToolUse");

describe("files as people save them", () => {
  test.each<[string, (text: string) => string | Buffer, loadedBy: string]>([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n"), "claude codex gemini"],
    ["a byte order mark", (text) => `\uFEFF${text}`, "claude"],
    ["UTF-16 as Windows saves it", utf16, "claude"],
    ["big-endian UTF-16", (text) => utf16(text).swap16(), ""],
    ["a comment", (text) => `// gates\n${text}`, "gemini"],
    ["a trailing comma", (text) => text.replace(/\n}$/, ",\n}"), ""],
    ["a missing brace", (text) => text.slice(0, -1), ""],
  ])("%s", (_, save, loadedBy) => {
    for (const host of HOSTS) {
      const files = { [FILES[host]]: save(JSON.stringify(settings(eventOf(host)), null, 2)) };
      expect([host, ...statesIn(host, { files })]).toEqual([
        host,
        loadedBy.includes(host) ? "loaded" : "unloaded settings-unparseable",
      ]);
    }
  });

  test("an empty file stops only Gemini CLI from running the user's hooks", () => {
    const results = HOSTS.flatMap((host) =>
      statesIn(host, { files: { [FILES[host]]: "" }, home: { [FILES[host]]: settings(eventOf(host)) } }),
    );
    expect(results).toEqual(["loaded", "loaded", "unloaded settings-unparseable"]);
  });

  test.each([
    ["[".repeat(100_000) + "]".repeat(100_000), "it nests deeper than the limit of 100 levels"],
    ["[}".repeat(100_000), "it nests deeper than the limit of 100 levels"],
    [" ".repeat(5_000_000), "it is over the limit of 4194304 bytes"],
    ["[]", "it holds a list where an object belongs"],
  ])("a file that can't be used says why (%#)", (text, cause) => {
    const { problems } = discover(createPlace({ files: { [FILES.claude]: text } }));
    expect(problems.map(({ args }) => "cause" in args && args.cause)).toEqual([cause]);
  });
});

test("a hook has its id, pointer and position", () => {
  const place = createPlace({
    folder: "mon café",
    files: { [FILES.claude]: settings("PreToolUse", {}, { timeout: 0.5, if: "Bash(ls)" }) },
  });
  const file = join(place.cwd, FILES.claude);
  expect(discover(place).hooks).toMatchObject([
    {
      id: "PreToolUse[Bash]#0",
      pointer: "/hooks/PreToolUse/0/hooks/0",
      position: { file, line: 9, column: 24 },
      matcherAt: { pointer: "/hooks/PreToolUse/0/matcher", position: { file, line: 5, column: 20 } },
      condition: "Bash(ls)",
      timeoutMs: 500,
    },
  ]);
});

test("ids get a source only where they would collide", () => {
  const twice = settings("PreToolUse", { hooks: [handler, handler] });
  const place = createPlace({
    files: { [FILES.claude]: twice, [FILES.codex]: settings() },
    home: { [FILES.claude]: settings() },
  });
  const name = "PreToolUse[Bash]";
  expect(discover(place).hooks.map(({ id }) => id)).toEqual([
    `claude:user:${name}#0`,
    `claude:${name}#0`,
    `${name}#1`,
    `codex:${name}#0`,
  ]);
});

test("a file is read once, whether the project is the home or links to it", () => {
  const place = createPlace({ home: { [FILES.claude]: settings() } });
  place.sh('ln -s "$HOME/.claude" .claude');
  expect(states(discover(place))).toEqual(["loaded"]);
  expect(states(discover({ ...place, cwd: place.home }))).toEqual(["loaded"]);
});

test("pending edits are read as if saved", () => {
  const place = createPlace({ files: { [FILES.claude]: "{" } });
  const pending = { [join(place.cwd, FILES.claude)]: { text: JSON.stringify(settings()) } };
  expect(states(discover({ ...place, pending }))).toEqual(["loaded"]);
});

describe("one settings file", () => {
  test("gives its host and project by its path", () => {
    const place = createPlace({ files: { [`app/${FILES.codex}`]: settings(), [FILES.claude]: settings() } });
    const found = discover({ ...place, settings: `app/${FILES.codex}` });
    expect([found.startDir, found.hooks.map(({ host }) => host)]).toEqual([join(place.cwd, "app"), ["codex"]]);
  });

  test("gives its host by its events where the path doesn't", () => {
    const place = createPlace({ files: { "a.json": settings("BeforeTool"), "b.json": settings() } });
    const hooks = ["a.json", "b.json"].flatMap((file) => discover({ ...place, settings: file }).hooks);
    expect(hooks.map(({ host, loaded }) => [host, loaded])).toEqual([
      ["gemini", true],
      ["claude", true],
    ]);
  });

  test("is a fault if it is missing", () => {
    const place = createPlace();
    const found = discover({ ...place, settings: "gone.json" });
    expect([filesOf(found, place), found.problems.map(({ code }) => code)]).toEqual([
      ["flag gone.json (not loaded)"],
      ["settings-unreadable"],
    ]);
  });
});

test("any content gives hooks with unique ids, and a reason for each that isn't loaded", () => {
  const place = createPlace();
  const key = fc.constantFrom(
    "hooks",
    "PreToolUse",
    "BeforeTool",
    "Stop",
    "matcher",
    "type",
    "command",
    "timeout",
    "__proto__",
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom("command", 1, null, handler),
      fc.array(tie("value"), { maxLength: 2 }),
      fc.dictionary(key, tie("value"), { maxKeys: 3 }),
    ),
  }));
  const property = fc.property(value, fc.nat(400), (hooks, cut) => {
    const text = JSON.stringify({ hooks }).slice(0, cut);
    const files = [...Object.values(FILES), ".codex/config.toml"];
    const found = discover({
      ...place,
      assumeTrusted: true,
      pending: Object.fromEntries(files.map((file) => [join(place.cwd, file), { text }])),
    });
    expect(new Set(found.hooks.map(({ id }) => id)).size).toBe(found.hooks.length);
    expect(states(found)).not.toContain("unloaded");
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
