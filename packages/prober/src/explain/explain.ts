import { redact } from "@canarygate/config";
import type { Outcome } from "@canarygate/hosts";
import { type Harness, NO_ISOLATION, sessionAt, withHarness } from "@canarygate/launch";
import { inspect, relativeFinding, reportPermissions } from "@canarygate/scanner";
import type { ExplainOptions } from "../model/options.ts";
import type { ExplainedHost, Explanation } from "../model/report.ts";
import { chooseHooks } from "../run/choose-hooks.ts";
import { settleAll } from "../run/schedule.ts";
import { decide } from "./decide.ts";
import { describeFate } from "./describe-fate.ts";
import type { Fate } from "./fate.ts";
import { callsFor, route } from "./routing.ts";
import { runTakers } from "./run-takers.ts";

const WEAKEST_FIRST: readonly Outcome[] = ["allow", "ask", "block"];

/** Sends one call to the hooks that each host would start for it, and gives the host's decision. */
export async function explain(options: ExplainOptions): Promise<Explanation> {
  const inspection = inspect(options);
  const session = sessionAt({ ...options, startDir: inspection.startDir });
  const rules = options.hook === undefined ? inspection.permissions : [];
  const hooks = chooseHooks(inspection, options.hook);
  const cases = callsFor(options, inspection).map((call) => route(call, hooks, rules, session));

  const takers = cases.flatMap((one) => one.takers);
  const play = (harness?: Harness) =>
    settleAll(cases.map(async (one) => ({ ...one, fates: await runTakers(harness, one.takers, one.call) })));
  const { played, isolation } = takers.some(({ hook }) => hook.type === "command")
    ? await withHarness(inspection, takers, options, async (harness) => ({
        played: await play(harness),
        isolation: harness.isolation.report,
      }))
    : { played: await play(), isolation: NO_ISOLATION };

  const decisions = played.map(({ host, call, fates }): ExplainedHost => {
    const { outcome, by, rule } = decide(host, rules, call, fates, session);
    const [permission] = reportPermissions({ permissions: rule ? [rule] : [] }, options.cwd).permissions ?? [];
    const permissionRules = rules.filter(
      (one) => one.host === host.name && one.loaded && one.outcome !== "allow",
    ).length;
    return { host: host.name, call, outcome, by, ...(permission && { permission }), permissionRules };
  });
  const order = (fate: Fate) => inspection.hooks.findIndex(({ hook }) => hook.id === fate.scanned.hook.id);
  const fates = played.flatMap((one) => [...one.fates, ...one.bystanders]).sort((a, b) => order(a) - order(b));
  const explanation: Explanation = {
    version: 1,
    kind: "explain",
    outcome: WEAKEST_FIRST.find((outcome) => decisions.some((decision) => decision.outcome === outcome)) ?? "allow",
    complete:
      !fates.some(({ unknown }) => unknown) &&
      !inspection.faults.some(({ finding }) => (finding.args as { cause?: string }).cause === "not-readable"),
    hosts: decisions,
    isolation,
    hooks: fates.map((fate) => describeFate(fate, options.cwd)),
    findings: inspection.faults.map(({ finding }) => relativeFinding(finding, options.cwd)),
  };
  return redact(explanation, inspection, options.env, JSON.stringify(options.call));
}
