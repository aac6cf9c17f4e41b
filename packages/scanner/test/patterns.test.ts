import { expect, test } from "vitest";
import type { Literal } from "../src/index.ts";
import { inspectHook, JS_READ, PY_READ, type Setup, SH_READ } from "./support/hook.ts";

const patternsOf = (setup: Setup): Literal[] => inspectHook(setup).reading.literals.filter(({ use }) => use === "test");
const lines = (count: number, line: (rule: string) => string) =>
  Array.from({ length: count }, (_, index) => line(`tool${index} destroy`)).join("\n");

const SHAPES: Record<string, (count: number) => Setup> = {
  "`if` lines": (count) => ({
    sh: `${SH_READ}\n${lines(count, (rule) => `if [[ $cmd == *"${rule}"* ]]; then exit 2; fi`)}`,
  }),
  "`case` arms": (count) => ({
    sh: `${SH_READ}\ncase $cmd in\n${lines(count, (rule) => `*"${rule}"*) exit 2;;`)}\nesac`,
  }),
  "entries of an array": (count) => ({
    sh: `${SH_READ}\nL=(\n${lines(count, (rule) => `"${rule}"`)}\n)\nfor p in "\${L[@]}"; do [[ $cmd == *"$p"* ]] && exit 2; done`,
  }),
  "calls of a helper": (count) => ({
    sh: `${SH_READ}\nhas() { grep -qE "(^|;)$1" <<<"$cmd"; }\n${lines(count, (rule) => `has "${rule}" && exit 2`)}`,
  }),
  "lines of a file": (count) => ({
    sh: "jq -r .tool_input.command | grep -qf deny.txt && exit 2",
    files: { "deny.txt": lines(count, String) },
  }),
  "`elif` arms": (count) => ({
    py: `${PY_READ}\nif not cmd: pass\n${lines(count, (rule) => `elif "${rule}" in cmd: sys.exit(2)`)}`,
  }),
  "objects in a list": (count) => ({
    js: `${JS_READ}\nconst R = [\n${lines(count, (rule) => `{ p: /${rule}/, why: "No" },`)}];\nif (R.some((r) => r.p.test(cmd))) process.exit(2);`,
  }),
};

test.each(Object.entries(SHAPES))("each of 600 %s is a pattern with a line of its own", (_, shape) => {
  const { reading, faults } = inspectHook(shape(600));
  const patterns = reading.literals.filter(({ use }) => use === "test");
  expect([patterns.length, new Set(patterns.map(({ position }) => position.line)).size, faults]).toEqual([
    600,
    600,
    [],
  ]);
});

test("past 5,000 patterns, a finding says what was left out", () => {
  const { reading, faults } = inspectHook(SHAPES["lines of a file"]?.(5003) ?? {});
  expect(reading.literals.filter(({ use }) => use === "test")).toHaveLength(5000);
  expect(faults.map(({ finding }) => [finding.line, finding.message])).toEqual([
    [
      5001,
      "deny.txt was read only in part: the patterns after the first 5000, at least 3 from here on, were left out.",
    ],
  ]);
});

const overRules = (take: string) =>
  `${SH_READ}\nfor rule in 'drop db:No' 'wipe:Never: ask'; do ${take}; grep -q "$p" <<<"$cmd" && exit 2; done`;
const RULES = {
  rules: [
    { pattern: "drop db", why: "No" },
    { pattern: "wipe", why: "Never" },
  ],
  owner: "ops",
};

test.each<[string, Setup]>([
  ["a suffix that is cut off", { sh: overRules("p=${rule%%:*}") }],
  ["fields that `read` splits", { sh: overRules('IFS=: read -r p why <<<"$rule"') }],
  [
    "a key of a JSON file",
    {
      py: `${PY_READ}\nfor r in json.load(open("r.json"))["rules"]:\n    if r["pattern"] in cmd: sys.exit(2)`,
      files: { "r.json": RULES },
    },
  ],
  [
    "a key that jq picks",
    {
      sh: `${SH_READ}\nfor p in $(jq -r '.rules[].pattern' r.json); do grep -q "$p" <<<"$cmd" && exit 2; done`,
      files: { "r.json": RULES },
    },
  ],
  ["Python's `find`", { py: `${PY_READ}\nif cmd.find("drop db") >= 0 or cmd.find("wipe") >= 0: sys.exit(2)` }],
])("patterns are told from the words beside them, by %s", (_, setup) => {
  expect(patternsOf(setup).map(({ text, approximate }) => approximate ?? text)).toEqual(["drop db", "wipe"]);
});

test.each<[Setup, Partial<Literal>]>([
  [{ sh: "grep -qiE 'a+' && exit 2" }, { text: "a+", kind: "regex", tool: "grep -E", ignoresCase: true }],
  [{ sh: `${SH_READ}\n[ "$cmd" = make ] && exit 2` }, { text: "make", tool: "shell", whole: true }],
  [{ sh: `${SH_READ}\n[[ $cmd =~ a\\sb ]] && exit 2` }, { text: "asb", meant: { text: "a\\sb", kind: "regex" } }],
  [{ py: `import re\n${PY_READ}\nif re.search("a", cmd, re.I): sys.exit(2)` }, { tool: "python", ignoresCase: true }],
  [
    { js: 'if (/a/i.test(require("fs").readFileSync(0))) process.exit(2);' },
    { range: expect.objectContaining({ start: 4, end: 8 }), ignoresCase: true },
  ],
  [{ js: `${JS_READ}\nif (cmd.includes("a-b".replace("-", " "))) process.exit(2);` }, { approximate: true }],
])("a pattern keeps its dialect (%#)", (setup, expected) => expect(patternsOf(setup)).toMatchObject([expected]));
