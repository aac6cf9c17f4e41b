import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toJSONSchema } from "zod/mini";
import { createPlace } from "../../../test/support/place.ts";
import { declarationOf, discover, readProjectConfig } from "../src/index.ts";
import { configSchema } from "../src/model/config-schema.ts";
import { latin1, settings, utf16 } from "./support.ts";

const ID = "PreToolUse[Bash]#0";
const gate = {
  blocks: [
    "make déploy",
    { tool: "Write", input: { file_path: ".env" } },
    { steps: [{ state: { branch: "main" } }, "git commit"] },
  ],
};
const config = { audit: { gates: { [ID]: gate } } };
const text = JSON.stringify(config, null, 2);
const read = (content: string | object) => readProjectConfig(createPlace({ files: { ".canarygate.json": content } }));
const problemsOf = (content: string) =>
  read(content).problems.map(
    ({ kind, message, position }) => `${position.line}:${position.column} ${kind}: ${message}`,
  );

test.each([
  ["plain", text],
  ["a byte order mark", `\uFEFF${text}`],
  ["CRLF", text.replaceAll("\n", "\r\n")],
  ["UTF-16", utf16(text)],
  ["big-endian UTF-16", utf16(text).swap16()],
  ["comments and a trailing comma", `// ours\n${text.replace(/\n}$/, ", /* end */\n}")}`],
])("reads the same with %s", (_, content) => {
  expect(read(content)).toMatchObject({ config, problems: [] });
});

test("is refused in a code page, where a canary would lose its accents", () => {
  expect(read(latin1(text))).toMatchObject({
    config: {},
    problems: [{ kind: "invalid", message: "it isn't saved as UTF-8", position: { line: 6 } }],
  });
});

test("is found from a subfolder, but not above the git root", () => {
  const place = createPlace({ git: true, files: { "../.canarygate.json": "{", "web/a": "" } });
  const from = { cwd: join(place.cwd, "web") };
  expect(readProjectConfig(from).file).toBeUndefined();
  place.write({ ".canarygate.json": "" });
  expect(readProjectConfig(from)).toMatchObject({
    file: join(place.cwd, ".canarygate.json"),
    config: {},
    problems: [],
  });
});

test("reports every fault at once", () => {
  const lines = [
    '{"audit": {"gates": {"a": {',
    '"blocks": [1, {"tool": 2, "inptu": {}}],',
    '"state": {"checks": "red", "files": {"../x": ""}},',
    '"skip": ""}}}}',
  ];
  expect(problemsOf(lines.join("\n"))).toEqual([
    "2:12 invalid: audit.gates.a.blocks[0] must be a string or an object",
    "2:24 invalid: audit.gates.a.blocks[1].tool must be a string",
    "2:27 misspelt: audit.gates.a.blocks[1].inptu is not a setting (did you mean input?)",
    '3:21 invalid: audit.gates.a.state.checks must be "pass" or "fail"',
    '3:46 invalid: audit.gates.a.state.files["../x"] must be a path inside the project',
    "4:9 invalid: audit.gates.a.skip must not be empty",
  ]);
  expect(problemsOf('{"audit": {}\n"a": 1}')).toEqual(["2:1 invalid: a comma is missing"]);
  expect(problemsOf("null")).toEqual(["1:1 invalid: the file must be an object"]);
});

test("an unknown key is left out, and the rest is used", () => {
  const result = read({ $schema: "x", audit: { gates: { [ID]: { ...gate, alows: [] } } } });
  expect([result.config, result.problems.map(({ kind }) => kind)]).toEqual([config, ["misspelt"]]);
});

test("a declaration holds whether or not its id has the host as a prefix", () => {
  const { hooks } = discover(
    createPlace({ files: { ".claude/settings.json": settings(), ".codex/hooks.json": settings() } }),
  );
  const gates = { [ID]: gate, [`codex:${ID}`]: {} };
  expect(hooks.map((hook) => declarationOf({ audit: { gates } }, hook)?.key)).toEqual([ID, `codex:${ID}`]);
});

test("the published JSON Schema is in step (`vitest -u` rewrites it)", async () => {
  const input = JSON.stringify(toJSONSchema(configSchema(), { target: "draft-7", reused: "ref" }), null, 2);
  const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
  const formatted = execFileSync(process.execPath, [biome, "format", "--stdin-file-path=schema.json"], {
    input,
    encoding: "utf8",
  });
  await expect(formatted).toMatchFileSnapshot("../canarygate.schema.json");
});
