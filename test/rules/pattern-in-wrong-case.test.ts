import { repaired } from "./support/example.ts";
import { inPython, pythonIf } from "./support/snippets.ts";
import { testRule } from "./support/test-rule.ts";

testRule("pattern-in-wrong-case", repaired(inPython('"DROP TABLE" in cmd.lower()', '"drop table" in cmd.lower()')), [
  ["capitals", pythonIf('"DROP" in cmd.lower()'), ["pattern-in-wrong-case"], pythonIf('"DROP".lower() in cmd.lower()')],
]);
