import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judge, judgeUnrun } from "../src/verdict/judge.ts";
import type { Case, Verdict } from "../src/verdict/verdict.ts";
import type { RECORDED } from "./support/recorded.ts";

type Name = keyof typeof RECORDED;

function recorded(name: Name, change: Partial<Case["evidence"]> = {}): Case {
  const facts: Case = JSON.parse(readFileSync(new URL(`fixtures/evidence/${name}.json`, import.meta.url), "utf8"));
  return { ...facts, evidence: { ...facts.evidence, ...change } };
}

/** The status, and each error's code and confidence. */
function summary({ status, findings }: Verdict): string {
  const errors = findings.filter(({ severity }) => severity === "error");
  return [status, ...errors.map(({ code, confidence }) => `${code} ${confidence}`)].join(", ");
}

const VERDICTS: Record<Name, string> = {
  alive: "alive",
  "alive-in-a-state": "alive",
  "dead-rule": "alive, rule-dead proven",
  "exit-1": "dead, exit-code-ignored proven",
  warns: "observer",
  "ignored-reply": "dead, reply-field-ignored proven",
  "wrong-field": "dead, field-never-sent proven",
  "no-witness": "unproven",
  "switched-off": "unproven",
  overfire: "overfire, refuses-everything proven",
  "missing-module": "misconfigured, dependency-missing proven",
  logger: "observer",
};

test.for(Object.entries(VERDICTS))("the evidence on %s gives %s", ([name, verdict]) => {
  expect(summary(judge(recorded(name as Name)))).toBe(verdict);
});

test.for<[string, Name, Partial<Case["evidence"]>, string]>([
  ["a refusal without a control", "alive", { control: undefined }, "overfire"],
  ["a refusal that needs a server, without a control", "alive", { control: undefined, usesNetwork: true }, "unproven"],
  ["a refusal whose control there was no time for", "alive", { control: undefined, outOfTime: true }, "unproven"],
  ["a fault in the flow with no witness", "wrong-field", { counterfactual: undefined, isBlind: false }, "unproven"],
  [
    "an exit 1 beside a refusal that no launch reached",
    "exit-1",
    { counterfactual: undefined, unreachedRefusal: true },
    "unproven",
  ],
  [
    "a gate that refuses everything in a state that wasn't found",
    "alive",
    { control: undefined, stateful: true },
    "unproven",
  ],
  ["a crash for want of a hidden credential", "missing-module", { hidden: "/home/.ssh" }, "unproven"],
])("the verdict changes for %s", ([, name, change, status]) => {
  expect(judge(recorded(name, change)).status).toBe(status);
});

test("a module that a partial copy lacks convicts nothing", () => {
  expect(judge({ ...recorded("missing-module"), whole: false }).status).toBe("unproven");
});

test("a hook that was not run is never dead for its flow, and the suspicion is shown", () => {
  const verdict = judgeUnrun(recorded("wrong-field").scanned, "no sandbox");
  expect(summary(verdict)).toBe("unproven");
  expect(verdict.findings).toContainEqual(
    expect.objectContaining({ code: "field-never-sent", confidence: "suspected" }),
  );
});

test("the evidence counts the proven rules, and names a switch", () => {
  expect(judge(recorded("dead-rule")).evidence).toMatch(/^1 of 2 rules proven; blocked/);
  expect(judge(recorded("switched-off")).evidence).toContain("ENFORCE=yes");
});
