import { scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { change } from "./support/example.ts";
import { optionsFor, testRule } from "./support/test-rule.ts";

const saved = (text: string) => ({ ".codex/.env": text });
const example = change("home", [saved("LOG=1\rMODE=strict"), saved("LOG=1\nMODE=strict")], { host: "codex" });

testRule("variable-skipped", example);

test.each([
  ["\uFEFFMODE=strict\nLOG=1\n", [{ names: ["MODE"] }]],
  ["\uFEFF# The mode\nMODE=strict\n", []],
  ["MODE=strict\r\nLOG=1\r\n", []],
])("the text %j loses %j", (text, lost) => {
  const { findings } = scan(optionsFor({ host: "codex", home: saved(text) }, example));
  expect(findings.map(({ args }) => args)).toEqual(lost);
});
