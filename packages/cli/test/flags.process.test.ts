import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { canarygate } from "../../../test/support/cli.ts";
import { createPlace } from "../../../test/support/place.ts";
import manifest from "../package.json" with { type: "json" };
import { callOf } from "../src/flags/call.ts";
import { outputsOf, type ReportFlags } from "../src/flags/outputs.ts";
import { terminalOptions } from "../src/io/terminal.ts";

test("--version prints the package's version", () => {
  expect(canarygate(createPlace(), ["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test.each([["--help"], ["help"], ["help", "scan"], ["explain", "-h"], ["--strict", "--help"]])(
  "%s prints help",
  (...args) => {
    expect(canarygate(createPlace(), args)).toEqual({
      code: 0,
      stdout: expect.stringMatching(/^Usage: canarygate/),
      stderr: "",
    });
  },
);

test.each([
  [["scna"], /unknown command 'scna'\n\(Did you mean scan\?\)/],
  [["--strict", "scna"], /too many arguments for 'run'/],
  [["--formta", "json"], /unknown option '--formta'\n\(Did you mean --format\?\)/],
  [["--format", "xml"], /Allowed choices are text, json, sarif, junit, github, markdown/],
  [["--host", "cursor"], /Allowed choices are claude/],
  [["--isolation", "none"], /Allowed choices are auto, sandbox, copy/],
  [["--timeout", "0"], /number of seconds/],
  [["--timeout", "5s"], /number of seconds/],
  [["--timeout", "1e99"], /number of seconds/],
  [["--marker", "$(id)"], /letters, digits/],
  [["--settings", ""], /can't be empty/],
  [["--settings"], /argument missing/],
  [["--output", "html=x"], /The formats are/],
  [["scan", "extra"], /too many arguments/],
  [["probe"], /required option '--hook <id>'/],
  [["explain"], /name a call/],
  [["explain", "ls", "--event", "Stop"], /not both/],
  [["explain", "ls", "--format", "sarif"], /Allowed choices are text, json\./],
  [["explain", "--event", "PreToolUse", "--input", "{}"], /--input needs --tool/],
  [["explain", "--tool", "Bash", "--input", "{"], /--input is not valid JSON/],
  [["explain", "--tool", "Bash", "--input", "[]"], /must be a JSON object/],
  [["--host", "\u001b[2J"], /'\\u001b\[2J' is invalid/],
])("refuses %j", (args, message) => {
  const result = canarygate(createPlace(), args);
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test("reads a call's input from stdin, whole and up to a limit", async () => {
  const flags = { tool: "Write", input: "-" };
  const bytes = Buffer.from('\ufeff{"content": "é"}');
  const call = await callOf(undefined, flags, () => Readable.from([...bytes].map((byte) => Buffer.of(byte))));
  expect(call).toEqual({ tool: "Write", input: { content: "é" } });
  const flood = () => Readable.from(Array(33).fill(Buffer.alloc(1 << 20)));
  await expect(callOf(undefined, flags, flood)).rejects.toThrow("--input is larger than 32 MB");
});

test.each<[ReportFlags, string[]]>([
  [{}, ["text"]],
  [{ format: "json" }, ["json"]],
  [{ format: "sarif", output: [{ file: "a.json", format: undefined }] }, ["text", "sarif"]],
  [
    { output: ["a.SARIF", "a.xml", "a.log"].map((file) => ({ file, format: undefined })) },
    ["text", "sarif", "junit", "text"],
  ],
  [{ format: "github", output: [{ file: "a", format: "markdown" }] }, ["github", "markdown"]],
])("%j gives stdout and the files %j", (flags, formats) => {
  const { stdout, files } = outputsOf(flags);
  expect([stdout, ...files.map(({ format }) => format)]).toEqual(formats);
});

test.each([
  [{ isTTY: true, columns: 90 }, { COLUMNS: "50" }, { width: 90, color: true }],
  [{ isTTY: true, columns: 0 }, { NO_COLOR: "" }, { color: true }],
  [{ isTTY: true }, { NO_COLOR: "1", FORCE_COLOR: "1" }, { color: false }],
  [{ isTTY: true }, { TERM: "dumb" }, { color: false }],
  [{ isTTY: true }, { FORCE_COLOR: "0" }, { color: false }],
  [{}, { FORCE_COLOR: "1", COLUMNS: "50" }, { width: 50, color: true }],
  [{}, { COLUMNS: "wide" }, { color: false }],
])("the screen %j with %j is %j", (screen, env, options) => {
  expect(terminalOptions(screen, env)).toEqual(options);
});
