import { type EventRules, type Host, hosts } from "@canarygate/hosts";
import type { ScannedHook } from "@canarygate/scanner";
import { findClues } from "../canaries/clues.ts";
import { planCalls } from "../canaries/plan.ts";
import type { Brief } from "../canaries/targets/target.ts";
import { type Harness, hostOf, sessionAt } from "../launch/harness.ts";
import { stressGate } from "../stress/stress-gate.ts";
import { isWired } from "../verdict/verdict.ts";
import { companionsOf } from "./companions.ts";
import type { Declarations } from "./declared.ts";
import type { Evidence } from "./evidence.ts";
import { gatherEvidence } from "./gather.ts";
import { Runner } from "./runner.ts";
import { Search } from "./search.ts";

export interface ProbeRequest {
  scanned: ScannedHook;
  /** Every hook that was found, among which this one may have companions. */
  all: readonly ScannedHook[];
  marker: string;
  declared?: Declarations;
}

/** Gathers the evidence on one command hook. Undefined if its event is none that a host has. */
export async function probeHook(
  harness: Harness,
  { scanned, all, marker, declared }: ProbeRequest,
): Promise<Evidence | undefined> {
  const host = hostOf(scanned);
  const rules = intendedEvent(host, scanned);
  if (!rules) return undefined;
  // A hook that the host wouldn't run is still tried as it was meant, since one fault often hides another.
  const hook = { ...scanned.hook, event: rules.name, background: false };
  const { reading } = scanned;
  const toolNames = new Set(
    hosts.flatMap(({ tools, retiredTools }) => [...tools.map(({ name }) => name), ...Object.keys(retiredTools)]),
  );
  const clues = findClues(hook, reading, harness.startDir).filter(
    ({ samples }) => !samples.every((sample) => toolNames.has(sample)),
  );
  const isSound = !scanned.faults.some(({ finding }) => finding.severity === "error");
  const brief: Brief = {
    host,
    hook,
    rules,
    reading,
    clues,
    marker,
    isSound,
    meantMatcher: meantMatcher(scanned),
    startDir: harness.startDir,
    home: harness.site.home,
  };

  const { companions, isPartial } = companionsOf(scanned, all, harness, declared?.involvesAll);
  const runner = new Runner(harness, scanned, hook, companions);
  if (isPartial && declared?.involvesAll)
    runner.unbuilt.add("without a sandbox, the other hooks that it may rely on run only with --observers");
  try {
    const search = new Search(
      runner,
      brief,
      planCalls(brief, sessionAt({ ...harness.site, startDir: harness.startDir })),
    );
    const evidence = await gatherEvidence(search, declared);
    const { refusal, control, bypass } = evidence;
    const isLive = refusal?.sign === "refused" && (control ?? bypass) && isWired(scanned, evidence);
    return { ...evidence, fragility: isLive ? await stressGate({ search, refusal, control }) : [] };
  } finally {
    await runner.dispose();
  }
}

/** The hook's event, or the one that a miscased or copied name stands for. */
function intendedEvent(host: Host, { hook }: ScannedHook): EventRules | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
  const named = (rules: EventRules) => plain(rules.name) === plain(hook.event);
  const role = hosts.flatMap(({ events }) => events).find(named)?.role;
  // An agent's own Stop hook fires when that agent stops.
  if (hook.scope === "agent" && role === "stop") return host.events.find((rules) => rules.role === "subagent-stop");
  return host.events.find(named) ?? host.events.find((rules) => rules.role === role && role !== "other");
}

function meantMatcher({ faults }: ScannedHook): string | undefined {
  const repairs = faults.flatMap(({ repair = [] }) => repair);
  const [meant] = repairs.flatMap((one) =>
    one.kind === "setting" && one.pointer.endsWith("/matcher") ? one.value : [],
  );
  return typeof meant === "string" ? meant : undefined;
}
