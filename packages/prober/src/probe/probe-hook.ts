import { type EventRules, type Host, hosts } from "@canarygate/hosts";
import type { ScannedHook } from "@canarygate/scanner";
import { findClues } from "../canaries/clues.ts";
import { planCalls } from "../canaries/plan.ts";
import type { Brief } from "../canaries/targets.ts";
import { hostOf, type Stage, sessionAt } from "../launch/stage.ts";
import { isWired } from "../verdict/judge.ts";
import { Bench } from "./bench.ts";
import type { Declarations } from "./declared.ts";
import type { Evidence } from "./evidence.ts";
import { gatherEvidence } from "./gather.ts";
import { Search } from "./search.ts";
import { stressGate } from "./stress.ts";

export interface ProbeRequest {
  scanned: ScannedHook;
  /** Every hook that was found, among which this one may have companions. */
  all: readonly ScannedHook[];
  marker: string;
  declared?: Declarations;
}

/** Gathers the evidence on one command hook. Undefined if its event is none that a host has. */
export async function probeHook(
  stage: Stage,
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
  const clues = findClues(hook, reading).filter(({ samples }) => !samples.every((sample) => toolNames.has(sample)));
  const isSound = !scanned.faults.some(({ finding }) => finding.severity === "error");
  const brief: Brief = {
    host,
    hook,
    rules,
    reading,
    clues,
    marker,
    isSound,
    startDir: stage.startDir,
    home: stage.site.home,
  };

  const bench = new Bench(stage, scanned, hook, companionsOf(scanned, all, stage));
  try {
    const search = new Search(bench, planCalls(brief, sessionAt({ ...stage.site, startDir: stage.startDir })));
    const evidence = await gatherEvidence(search, brief, declared);
    const { refusal, control, bypass } = evidence;
    const isLive = refusal?.sign === "refused" && (control ?? bypass) && isWired(scanned, evidence);
    return { ...evidence, fragility: isLive ? await stressGate(search, brief, refusal, control) : [] };
  } finally {
    await bench.dispose();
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

/** Hooks with the same command, and in a sandbox those that look at the same files. */
function companionsOf({ hook, reading }: ScannedHook, all: readonly ScannedHook[], stage: Stage): ScannedHook[] {
  const stems = new Set(
    reading.literals
      .map(({ text }) => text)
      .filter((text) => /\/tmp\/|state|track|edited|dirty|marker|flag/i.test(text)),
  );
  const sharesMemory = (other: ScannedHook) =>
    other.reading.watchedFiles.some((file) => reading.watchedFiles.includes(file)) ||
    other.reading.literals.some(({ text }) => stems.has(text));
  return all.filter(
    (other) =>
      other.hook !== hook &&
      other.hook.host === hook.host &&
      other.hook.loaded &&
      other.hook.type === "command" &&
      (other.hook.command === hook.command || (stage.runsObservers && sharesMemory(other))),
  );
}
