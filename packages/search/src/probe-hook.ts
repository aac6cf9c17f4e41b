import { type Brief, findClues, isToolName } from "@canarygate/canaries";
import { type EventRules, type Host, hosts } from "@canarygate/hosts";
import { type Harness, hostOf, Runner } from "@canarygate/launch";
import { type Inspection, rescan, type ScannedHook, type ScanOptions } from "@canarygate/scanner";
import type { Evidence } from "./evidence/evidence.ts";
import { isWired } from "./evidence/wiring.ts";
import type { Declarations } from "./gather/declared.ts";
import { gatherEvidence } from "./gather/gather.ts";
import { Search } from "./probe/search.ts";
import { findWeaknesses } from "./stress/weaknesses.ts";

export interface ProbeRequest {
  scanned: ScannedHook;
  inspection: Inspection;
  options: ScanOptions;
  marker: string;
  declared?: Declarations;
  /** The caller has said what the hook is, so it isn't read again. */
  isKnown?: boolean;
  /** How long the search for a canary may take, where other hooks are waiting. */
  shareMs?: number;
}

/** A gate that reading has convicted is searched only for further faults, and gets this much of its share of the time. */
const BROKEN_SHARE = 0.25;

const isSound = ({ faults }: ScannedHook) => faults.every(({ finding }) => finding.severity !== "error");

/** Gathers the evidence on one command hook, with the hook as it reads in the end. Undefined if its event is none that a host has. */
export async function probeHook(
  harness: Harness,
  { scanned, inspection, options, marker, declared, isKnown, shareMs }: ProbeRequest,
): Promise<{ scanned: ScannedHook; evidence: Evidence } | undefined> {
  const host = hostOf(scanned);
  const rules = intendedEvent(host, scanned);
  if (!rules) return undefined;
  // A hook that the host wouldn't run is still tried as it was meant, since one fault often hides another.
  const hook = { ...scanned.hook, event: rules.name, background: false };
  const { startDir, site } = harness;
  const briefOf = (current: ScannedHook): Brief => ({
    host,
    hook,
    rules,
    reading: current.reading,
    clues: findClues(hook, current.reading, startDir).filter(({ samples }) => !samples.every(isToolName)),
    marker,
    isSound: isSound(current),
    meantMatcher: meantMatcher(current),
    startDir,
    projectRoot: site.project,
    home: site.home,
  });

  const others = inspection.hooks.filter(
    (other) =>
      other.hook.id !== hook.id && other.hook.host === hook.host && other.hook.loaded && other.hook.type === "command",
  );
  // A hook's own earlier calls go to it alone, unless the user wrote them.
  const related = others.filter((other) => declared?.involvesAll || other.hook.event !== hook.event);
  const companions = related.filter(
    (other) => !harness.whyWithheld(other.hook) && (harness.runsObservers || other.hook.command === hook.command),
  );
  const runner = new Runner(harness, scanned, hook, companions);
  if (companions.length < related.length && declared?.involvesAll)
    runner.unbuilt.add("without a sandbox, the other hooks that it may rely on run only with --observers");
  try {
    const reread = (current: ScannedHook, ran: string[]) => rescan(inspection, current, ran, options);
    const share = shareMs && shareMs * (isSound(scanned) ? 1 : BROKEN_SHARE);
    const search = new Search(runner, { briefOf, rescan: isKnown ? undefined : reread }, share);
    const evidence = await gatherEvidence(search, declared);
    const weaknesses = isWired(scanned, evidence) ? await findWeaknesses(search, evidence, inspection.permissions) : [];
    return { scanned: runner.scanned, evidence: { ...evidence, weaknesses } };
  } finally {
    await runner.dispose();
  }
}

/** The hook's event, or the one that a miscased or copied name stands for. */
function intendedEvent(host: Host, { hook }: ScannedHook): EventRules | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
  const named = (rules: EventRules) => plain(rules.name) === plain(hook.event);
  const role = hosts.flatMap(({ events }) => events).find(named)?.role;
  // A host may have two names for one event, each with a payload of its own.
  const alike = host.events.filter(({ name }) => host.keys(name).input === host.keys(hook.event).input);
  // An agent's own Stop hook fires when that agent stops, unless the whole session runs as it.
  if (hook.scope === "agent" && role === "stop" && !(hook.mainAgent && !hook.onlyWithin))
    return alike.find((rules) => rules.role === "subagent-stop");
  return (
    host.events.find(({ name }) => name === hook.event) ??
    alike.find(named) ??
    host.events.find((rules) => rules.role === role && role !== "other")
  );
}

function meantMatcher({ faults }: ScannedHook): string | undefined {
  const repairs = faults.flatMap(({ repair = [] }) => repair);
  const [meant] = repairs.flatMap((one) =>
    one.kind === "setting" && one.pointer.endsWith("/matcher") ? one.value : [],
  );
  return typeof meant === "string" ? meant : undefined;
}
