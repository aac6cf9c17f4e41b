import { type EventRules, type Host, hosts } from "@canarygate/hosts";
import type { Reading, ScannedHook } from "@canarygate/scanner";
import { findClues } from "../canaries/clues.ts";
import { planCalls } from "../canaries/plan.ts";
import type { Brief } from "../canaries/targets.ts";
import { hostOf, type Stage, sessionAt } from "../launch/stage.ts";
import { stressGate } from "../stress/stress-gate.ts";
import { isWired } from "../verdict/verdict.ts";
import { Bench } from "./bench.ts";
import type { Declarations } from "./declared.ts";
import type { Evidence } from "./evidence.ts";
import { gatherEvidence } from "./gather.ts";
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
    const search = new Search(bench, brief, planCalls(brief, sessionAt({ ...stage.site, startDir: stage.startDir })));
    const evidence = await gatherEvidence(search, declared);
    const { refusal, control, bypass } = evidence;
    const isLive = refusal?.sign === "refused" && (control ?? bypass) && isWired(scanned, evidence);
    return { ...evidence, fragility: isLive ? await stressGate({ search, refusal, control }) : [] };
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
  const memories = memoriesOf(reading);
  const sharesMemory = (other: ScannedHook) => memoriesOf(other.reading).some((name) => memories.includes(name));
  return all.filter(
    (other) =>
      other.hook !== hook &&
      other.hook.host === hook.host &&
      other.hook.loaded &&
      other.hook.type === "command" &&
      (other.hook.command === hook.command || (stage.runsObservers && sharesMemory(other))),
  );
}

/** The names of the files in which a hook may keep notes. Often only a part is known, as the rest is the session's id. */
function memoriesOf({ sources, watchedFiles }: Reading): string[] {
  const name =
    /\/tmp\/[\w.-]{4,}|[/"'][\w.-]{0,40}(?:state|track|edited|dirty|marker|flag|changed|modified)[\w.-]{0,40}/gi;
  return [
    ...watchedFiles,
    ...sources.flatMap(({ text }) => text.match(name) ?? []).filter((text) => /\w[._-]|\//.test(text)),
  ];
}
