import type { Discovery, DiscoveryOptions, ProjectConfigResult, World } from "@canarygate/config";
import { type Hook, hostNamed, type Problem } from "@canarygate/hosts";
import type { Fault } from "../model/fault.ts";
import type { Intent } from "../model/reading.ts";
import { conditionFaults } from "./condition.ts";
import { configFaults } from "./config.ts";
import { duplicateFaults } from "./duplicates.ts";
import { handlerFaults } from "./handlers.ts";
import { matcherFaults } from "./matcher.ts";
import { meantEvent } from "./names.ts";
import { problemFault } from "./problems.ts";
import { timeoutFaults, timingFaults } from "./timing.ts";

/** What is wrong with how one hook is wired. A hook that isn't loaded is checked too, as one fault often hides another. */
export function hookFaults(hook: Hook, intent: Intent, discovery: Discovery, world: World): Fault[] {
  const host = hostNamed(hook.host);
  const rulesOf = (event: string | undefined) => host.events.find(({ name }) => name === event);
  const rules = rulesOf(hook.event) ?? rulesOf(meantEvent(host, hook.event).suggestion);
  const wired = { hook, host, rules, isGate: intent === "gate" || intent === "claims" };
  return [
    ...hook.problems.map((problem) => problemFault(problem, host, world, hook)),
    ...[matcherFaults, conditionFaults, timingFaults, timeoutFaults, handlerFaults].flatMap((check) => check(wired)),
    ...duplicateFaults(wired, discovery, world),
  ];
}

/** The faults of settings files that no hook tells of, those that are fatal, and those of `.canarygate.json`. */
export function settingsFaults(discovery: Discovery, config: ProjectConfigResult, options: DiscoveryOptions): Fault[] {
  const keyOf = ({ code, position }: Problem) => JSON.stringify([code, position]);
  const told = new Set(discovery.hooks.flatMap(({ problems }) => problems.map(keyOf)));
  const untold = discovery.problems.filter(
    (problem) => problem.code.startsWith("settings-") || !told.has(keyOf(problem)),
  );
  return [
    ...untold.map((problem) => problemFault(problem, hostNamed(problem.host), options)),
    ...configFaults(config, discovery, options),
  ];
}
