import { isRefused, type Probe, passedCleanly, suspectsOf } from "@canarygate/launch";
import type { RuleEvidence } from "../evidence/evidence.ts";
import { originOf } from "../explore/origin.ts";
import { firstAmong } from "../in-turn.ts";
import { evidenceOf, meantProbes, type RuleTest } from "./prove-rule.ts";

const SUSPECTS_TRIED = 3;

/** A rule is dead by a fault if its call gets through, and is refused once that fault is taken away. */
export async function behindFault(test: RuleTest): Promise<RuleEvidence | undefined> {
  const { search, probe: ordinary } = test.from;
  const [probe] = meantProbes(test).probes;
  const seen = probe && (await search.observe(probe, "canary"));
  if (!seen || seen.candidate.label !== probe.candidate.label || !passedCleanly(seen) || seen.run.exitCode !== 0)
    return undefined;
  // A hook that sees the match is not blind to it. The pattern is then a filter, and other branches behind it may work.
  const traced = await search.trace(probe);
  if (!traced || originOf(search, traced).kept.some(({ pattern }) => pattern === test.rule.whole.pattern))
    return undefined;
  return firstAmong(suspectsOf(search.runner.scanned).slice(0, SUSPECTS_TRIED), async (fault) => {
    const without = ({ candidate, conditions }: Probe) => [
      { candidate, conditions: { ...conditions, without: [fault] } },
    ];
    const isProven =
      (await search.find(without(probe), "trial", isRefused)) &&
      (await search.find(without(ordinary), "control", passedCleanly));
    const { message, fix } = fault.finding;
    return isProven && evidenceOf(test, { seen, cause: { kind: "fault", message, fix }, repair: fault.repair });
  });
}
