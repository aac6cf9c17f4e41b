import { dirname, join } from "node:path";
import type { Discovery, DiscoveryOptions, ProjectConfigResult } from "@canarygate/config";
import {
  type EventRules,
  type Hook,
  type Host,
  hostNamed,
  type Launch,
  type Position,
  type Session,
} from "@canarygate/hosts";
import { type Branch, type Facts, type Files, reachability, readCommand, type Site } from "@canarygate/scripts";
import type { Intent } from "../model/reading.ts";
import { type Description, describe, readIntent } from "./intent.ts";
import { type SitedLiteral, testedLiterals } from "./literals.ts";
import { findMeanings, type Meanings } from "./meanings.ts";
import { findRefusals, isModelled, type Refusal } from "./refusals.ts";
import { byMode, comparedNames, supposing } from "./suppose.ts";

/** All that was found in one project, for the checks of whole files. */
export interface SetUp {
  options: DiscoveryOptions;
  discovery: Discovery;
  config: ProjectConfigResult;
  files: Files;
}

/** All that is known of one hook, for the checks to judge. */
export interface Subject {
  setUp: SetUp;
  hook: Hook;
  host: Host;
  /** Absent where the host has no such event. */
  event?: EventRules;
  session: Session;
  /** Absent for handlers that are no commands. */
  launch?: Launch;
  files: Files;
  facts: Facts;
  refusals: Refusal[];
  /** Whether a branch can run for this hook's event and arguments. */
  applies(branch: Branch): boolean;
  meanings: Meanings;
  /** Every pattern that it tests. */
  patterns: SitedLiteral[];
  description?: Description;
  intent: Intent;
  /** Reading accounts for everything that the hook does. Only then is a conclusion about its flow certain. */
  modelled: boolean;
}

export function study(hook: Hook, setUp: SetUp, ran: readonly string[] = []): Subject {
  const {
    discovery: { startDir, projectRoot },
    files,
  } = setUp;
  const host = hostNamed(hook.host);
  const event = host.events.find(({ name }) => name === hook.event);
  const { home, env } = setUp.options;
  const session: Session = {
    id: "scan",
    startDir,
    cwd: startDir,
    home,
    env,
    platform: files.platform,
    loginShell: env.SHELL ?? "/bin/bash",
    transcriptPath: join(home, "transcript.jsonl"),
  };
  // A handler that has lost its type is still read, so that mending it brings no surprise.
  const isCommand =
    hook.type === "command" || (typeof hook.handler.command === "string" && hook.command === hook.handler.command);
  const launch = isCommand ? host.launch(hook, session) : undefined;
  const around = {
    files,
    env: { HOME: home, ...launch?.env },
    declared: hook.env,
    startDir,
    projectRoot,
    settingsDir: dirname(hook.file),
  };
  const facts = readCommand(hook.command, launch, around, ran);
  const meanings = findMeanings(facts);
  const description = describe(hook, facts);

  // One script may serve several events or modes, and refuse in only some.
  const servesEvent = comparedNames(facts, "hook_event_name").includes(hook.event);
  const byEvent = servesEvent ? supposing("hook_event_name", hook.event) : undefined;
  const applies = reachability((test) => byEvent?.(test) ?? byMode(test));
  const everyRefusal = findRefusals({ facts, hook, host, described: description?.as });
  const refusals = everyRefusal.filter(({ branch }) => applies(branch));
  const refusesElsewhere = refusals.length < everyRefusal.length && refusals.every(({ incidental }) => incidental);
  const read = readIntent(event, facts, refusals, refusesElsewhere ? { as: "advisory" } : description);
  // Nobody puts a gate in the background on purpose.
  const modelled = isModelled({ facts, hook, host }, everyRefusal);
  const known = read === "empty" && facts.unmodelled.length > 0 ? "opaque" : read;
  const intent = known === "opaque" && hook.background ? "observer" : known;
  return {
    setUp,
    applies,
    meanings,
    patterns: testedLiterals(facts, meanings),
    hook,
    host,
    event,
    session,
    launch,
    files,
    facts,
    refusals,
    description,
    intent,
    modelled,
  };
}

const lineStarts = new WeakMap<Site["source"], number[]>();

/** A place in the command is given as the command's own. */
export function positionOf(hook: Hook, site: Site | undefined): Position {
  const file = site?.source.file;
  if (!site || !file) return hook.position;
  const starts = lineStarts.get(site.source) ?? [
    0,
    ...[...site.source.text.matchAll(/\n/g)].map(({ index }) => index + 1),
  ];
  lineStarts.set(site.source, starts);
  let line = 0;
  for (let step = 2 ** Math.floor(Math.log2(starts.length)); step >= 1; step /= 2) {
    if ((starts[line + step] ?? Infinity) <= site.start) line += step;
  }
  return { file, line: line + 1, column: site.start - (starts[line] ?? 0) + 1 };
}
