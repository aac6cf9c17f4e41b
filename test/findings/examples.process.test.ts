import { audit } from "@canarygate/prober";
import { applyFixes, planFixes } from "@canarygate/prober/fix";
import { catalogue, inspect, scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { collectExamples, findingsOf, optionsFor } from "../rules/support/test-rule.ts";

const examples = await collectExamples();

test.each(examples)("`fix` repairs the example of %s if, and only if, the docs say so", async (code, example) => {
  const options = optionsFor(example.failing, example);
  const { faults, hooks } = inspect(options);
  // A plan takes several audits, so it is made only where the docs or reading offer a repair.
  const isOffered = [...faults, ...hooks.flatMap((hook) => hook.faults)].some(({ repair }) => repair);
  const plan = isOffered || example.repaired ? await planFixes(options) : undefined;
  if (plan) applyFixes(plan);
  const examine = catalogue[code].basis === "run" ? audit : scan;
  const isRepaired =
    Boolean(plan?.files.length) && !findingsOf(await examine(options)).some((each) => each.code === code);
  expect(isRepaired).toBe(example.repaired ?? false);
});

const aboutFlow = examples.filter(([code]) => catalogue[code].basis === "flow");
const healthy = new Map(
  aboutFlow.map(([code, example]) => [JSON.stringify({ ...example.failing, ...example.fixed }), { code, example }]),
);

test.each([...healthy.values()])(
  "the fixed example of $code works when it is run, and reading gives it no error",
  async ({ example }) => {
    const options = optionsFor({ ...example.failing, ...example.fixed }, example);
    const statuses = (await audit(options)).hooks.map(({ status }) => status);
    expect(statuses).toEqual([expect.stringMatching(/^(alive|observer)$/)]);
    expect(findingsOf(scan(options)).filter(({ severity }) => severity === "error")).toEqual([]);
  },
);
