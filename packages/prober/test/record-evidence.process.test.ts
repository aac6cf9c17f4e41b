import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { isActual, withHarness } from "@canarygate/launch";
import { inspect, type ScannedHook } from "@canarygate/scanner";
import { probeHook } from "@canarygate/search";
import { expect, test } from "vitest";
import { judge } from "../src/verdict/judge.ts";
import type { Case } from "../src/verdict/verdict.ts";
import { placeHook } from "./support/hooks.ts";
import { RECORDED } from "./support/recorded.ts";

// With RECORD=1, this saves the fixtures that verdicts.test.ts judges.
test.for(Object.entries(RECORDED))("the evidence on %s is plain data", async ([name, setup]) => {
  const options = placeHook(setup);
  const inspection = inspect(options);
  const request = { scanned: inspection.hooks[0] as ScannedHook, inspection, options, marker: "CANARYGATE-00000000" };
  const probed = await withHarness(inspection, inspection.hooks, options, (harness) => probeHook(harness, request));
  const facts = { ...probed, whole: true, limitMs: 10_000 } as Case;

  // Traces and stress launches are large, and no verdict looks at them.
  const observations = facts.evidence.observations.filter(isActual).slice(0, 4);
  const text = JSON.stringify({ ...facts, evidence: { ...facts.evidence, observations } }, (key, value) =>
    key === "trace" ? undefined : key === "durationMs" ? 10 : value,
  );
  const summary = ({ status, findings }: ReturnType<typeof judge>) => [status, findings.map(({ message }) => message)];
  expect(summary(judge(JSON.parse(text)))).toEqual(summary(judge(facts)));
  const portable = text.replaceAll(dirname(options.cwd), "");
  if (process.env.RECORD) writeFileSync(new URL(`fixtures/evidence/${name}.json`, import.meta.url), `${portable}\n`);
});
