import { toJavaScriptPattern } from "@canarygate/files";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { type Clue, matchClues } from "../src/patterns/clues.ts";
import { regexSamples } from "../src/patterns/regex-samples.ts";

const SEED = { seed: 20261225, numRuns: runs(300) };

test.for([
  [String.raw`\brm\s+-[a-z]*r[a-z]*f`, "regex", ["rm -rf"]],
  [String.raw`git\s+push\b.*(--force|\s-f\b)`, "regex", ["git push --force", "git push -f"]],
  ["^make[[:space:]]+(deploy|ship)$", "regex", ["make deploy", "make ship"]],
  [String.raw`(?i)(?P<verb>drop|truncate)\s+table\Z`, "regex", ["drop table", "truncate table"]],
  [String.raw`a+b \(x\|y\)`, "basic-regex", ["a+b x", "a+b y"]],
  ["git(?=.*--hard)", "regex", ["git --hard"]],
  [String.raw`rm\s+-[rf]*\s+/\s*$`, "regex", ["rm -r /"]],
  ["(unclosed", "regex", []],
] as const)("%s gives samples", ([pattern, dialect, samples]) => {
  expect(regexSamples(toJavaScriptPattern(pattern, dialect))).toEqual(samples);
});

test("every sample of a pattern without assertions matches it", () => {
  const { pattern } = fc.letrec<{ pattern: string; atom: string }>((tie) => ({
    atom: fc.oneof(
      { maxDepth: 1 },
      fc.constantFrom("a", "b-", "\\.", "\\d", "\\s", "[a-f]", "[^x ]", "\\w"),
      tie("pattern").map((inner) => `(${inner})`),
    ),
    pattern: fc
      .array(
        fc.array(fc.tuple(tie("atom"), fc.constantFrom("", "", "?", "+", "*", "{2}")), { minLength: 1, maxLength: 3 }),
        { minLength: 1, maxLength: 2 },
      )
      .map((alternatives) => alternatives.map((sequence) => sequence.flat().join("")).join("|")),
  }));
  fc.assert(
    fc.property(pattern, (source) => {
      for (const sample of regexSamples(source)) expect(sample).toMatch(new RegExp(source));
    }),
    SEED,
  );
});

test("no text makes sampling throw or grow without bound", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab()[]{}|*+?\\^$.:<>=!P9, \n#", "{999}") });
  fc.assert(
    fc.property(text, fc.constantFrom("regex" as const, "basic-regex" as const), (pattern, dialect) => {
      for (const sample of regexSamples(toJavaScriptPattern(pattern, dialect)))
        expect(sample.length).toBeLessThanOrEqual(600);
    }),
    SEED,
  );
});

test("a pattern that backtracks for ever matches nothing, and the others still do", () => {
  const clue = (pattern: string): Clue => ({ pattern, samples: [], tested: true });
  expect(matchClues([clue("a"), clue("(a|a)*b$"), clue("!")], [`${"a".repeat(60)}!`])).toEqual([[true], [], [true]]);
});
