import { join } from "node:path";
import {
  append,
  type CheckKind,
  type CheckOutcome,
  type CheckScope,
  type Fact,
  type FailedPart,
  fold,
  read,
  type StopFacts,
} from "@canarygate/ledger";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { runs } from "../../../test/support/runs.ts";
import { advance, decide, defaultPolicy, initialState, replay } from "../src/index.ts";

const facts = (more: Partial<StopFacts> = {}): StopFacts => ({
  tree: "now",
  changed: 1,
  policy: defaultPolicy,
  ...more,
});
const check = (outcome: CheckOutcome, kinds: CheckKind[] = ["test"], tree = "now"): Fact => ({
  type: "check",
  tree,
  results: [{ name: "tool", kinds, outcome }],
});
const stop = { type: "stop", seen: 0, paths: [] as string[] } as const;
const refused = (tree = "now"): Fact => ({
  ...stop,
  ...facts({ tree }),
  verdict: { allow: false, reason: "unchecked" },
});
const allowed: Fact = { ...stop, ...facts(), verdict: { allow: true, reason: "escape-hatch" } };
const strict = { policy: { ...defaultPolicy, strict: true } };

it.each<[string, Fact[], Partial<StopFacts>, string]>([
  ["no change, despite a failure", [check("fail")], { changed: 0 }, "unchanged"],
  ["no check", [], {}, "unchecked"],
  ["a pass", [check("pass")], {}, "verified"],
  ["a pass on another tree", [check("pass", ["test"], "old")], {}, "unchecked"],
  [
    "a pass on the tree before the user's edit",
    [check("pass", ["test"], "old"), { type: "prompt", was: "old", tree: "now" }],
    {},
    "verified",
  ],
  ["an unknown result", [check("unknown")], {}, "unchecked"],
  ["an unknown result after a pass", [check("pass"), check("unknown")], {}, "verified"],
  ["a failure after a pass", [check("pass"), check("fail")], {}, "failing"],
  ["a failure and another kind's pass", [check("fail", ["test"], "old"), check("pass", ["lint"])], {}, "failing"],
  [
    "a failure and a pass that covers its kind",
    [check("fail", ["build"]), check("pass", ["test", "build"])],
    {},
    "verified",
  ],
  ["a failure of two kinds and a pass of the first", [check("fail", ["test", "build"]), check("pass")], {}, "verified"],
  ["a suspect", [check("suspect"), check("pass", ["lint"])], {}, "failing"],
  ["a suspect that has passed on this tree", [check("pass"), check("suspect")], {}, "verified"],
  ["an earlier turn's failure", [check("fail"), allowed, check("pass", ["lint"])], {}, "verified"],
  ["an earlier turn's pass, then failure", [check("pass"), check("fail"), allowed], {}, "unchecked"],
  ["a second stop", [refused()], {}, "escape-hatch"],
  ["a second stop after a prompt", [refused(), { type: "prompt", tree: "now" }], {}, "escape-hatch"],
  ["a second stop after an edit", [refused("old")], {}, "unchecked"],
  ["a second stop after an attempt", [refused(), check("unknown")], {}, "unchecked"],
  ["a second stop when strict", [refused()], strict, "unchecked"],
  ["four refusals", Array(4).fill(refused()), strict, "unchecked"],
  ["five refusals", Array(5).fill(refused()), strict, "refusal-limit"],
  ["five refusals in an earlier turn", [...Array(5).fill(refused()), allowed], {}, "unchecked"],
  ["a judge who is sure of no claim", [check("fail")], { claim: { probability: 0.1 } }, "no-claim"],
  ["a judge who is unsure", [], { claim: { probability: 0.11 } }, "unchecked"],
  ["a judge who is sure of a claim, after a pass", [check("pass")], { claim: { probability: 1 } }, "verified"],
])("%s", (_, history, now, reason) => {
  const allow = reason !== "unchecked" && reason !== "failing";
  expect(decide(history.reduce(advance, initialState), facts(now))).toEqual({ allow, reason });
});

describe("with what each check covered", () => {
  const whole: CheckScope = {
    paths: ["."],
    filters: [],
    names: [],
    family: "python",
    language: "python",
    reach: "package",
  };
  const ran = (outcome: CheckOutcome, scope: Partial<CheckScope>, failed?: FailedPart[]): Fact => ({
    type: "check",
    tree: "now",
    results: [{ name: "tool", kinds: ["test"], outcome, scope: { ...whole, ...scope }, saw: "x", failed }],
  });
  const named = (name: string) => ({ filters: [name], names: [name] });
  const two = [{ path: "a/x.py", names: ["one"] }, { path: "b/y.py" }];

  it.each<[string, Fact[], string]>([
    ["a narrower pass", [ran("fail", {}), ran("pass", { paths: ["a"] })], "failing"],
    ["a wider pass", [ran("fail", { paths: ["a/x.py"], ...named("one") }), ran("pass", { paths: ["a"] })], "verified"],
    [
      "a folder whose name only starts alike",
      [ran("fail", { paths: ["ab"] }), ran("pass", { paths: ["a"] })],
      "failing",
    ],
    [
      "a folder without its subfolders",
      [ran("fail", { paths: ["a/b/*"] }), ran("pass", { paths: ["a/*"] })],
      "failing",
    ],
    ["another language", [ran("fail", {}), ran("pass", { family: "go", language: "go" })], "failing"],
    ["another work tree", [ran("fail", {}), ran("pass", { root: "side" })], "failing"],
    ["a script that may run anything", [ran("fail", {}), ran("pass", { family: undefined })], "verified"],
    ["one of two failures", [ran("fail", {}, two), ran("pass", named("one"))], "failing"],
    ["each in turn", [ran("fail", {}, two), ran("pass", named("one")), ran("pass", { paths: ["b"] })], "verified"],
    ["a formatter's run", [ran("fail", { family: "format python" }), { type: "command", formats: true }], "verified"],
  ])("%s", (_, history, reason) => {
    const coverage = { checkable: 1, unchecked: 0 };
    expect(decide(history.reduce(advance, initialState), facts({ coverage })).reason).toBe(reason);
  });

  it("a finding refuses a stop even if no file that matters has changed", () => {
    expect(decide(initialState, facts({ changed: 0, findings: 1 }))).toEqual({ allow: false, reason: "findings" });
  });
});

describe("replay", () => {
  const fixture = read(join(import.meta.dirname, "../../ledger/test/fixtures/version-1.jsonl")).entries;

  it("agrees with a ledger of format version 1", () => {
    expect(replay(fixture).map(({ derived, matches }) => [derived.reason, matches])).toEqual([
      ["unchecked", true],
      ["failing", true],
      ["verified", true],
    ]);
  });

  it("notices a verdict that the facts don't bear out", () => {
    const forged = fixture.map((entry) => (entry.type === "check" ? { ...entry, results: [] } : entry));
    expect(replay(forged).map(({ matches }) => matches)).toEqual([true, false, false]);
  });

  it("equals the live verdict, through checkpoints and facts that land in mid-stop", () => {
    const tree = fc.constantFrom("a", "b", "c");
    const kinds = fc.shuffledSubarray<CheckKind>(["test", "lint", "build"], { minLength: 1 });
    const fact = fc.oneof(
      fc
        .tuple(fc.constantFrom<CheckOutcome>("pass", "fail", "suspect", "unknown"), kinds, tree)
        .map((args) => check(...args)),
      fc.record({ type: fc.constant("prompt" as const), tree, was: tree }),
    );
    const seen = fc.record({
      tree,
      changed: fc.nat(9),
      policy: fc.record({ strict: fc.boolean(), maxRefusals: fc.constantFrom(2, 5) }),
      claim: fc.option(fc.record({ probability: fc.constantFrom(0, 0.1, 0.5, 1) }), { nil: undefined }),
    });
    const round = fc.tuple(fc.array(fact, { maxLength: 2 }), seen, fc.array(fact, { maxLength: 1 }));
    const folder = createPlace().home;
    const reasons = new Set<string>();
    let run = 0;
    fc.assert(
      fc.property(fc.array(round, { minLength: 25, maxLength: 40 }), (rounds) => {
        const file = join(folder, `${run++}.jsonl`);
        const live = rounds.map(([before, now, racing]) => {
          append(file, before);
          const { state, count } = fold(file, { name: "gate", initial: initialState, step: advance });
          const verdict = decide(state, now);
          append(file, [...racing, { ...stop, ...now, seen: count, verdict }]);
          reasons.add(verdict.reason);
          return verdict;
        });
        expect(replay(read(file).entries).map(({ derived }) => derived)).toEqual(live);
      }),
      { seed: 1, numRuns: runs(50) },
    );
    expect(reasons.size).toBe(7);
  });
});
