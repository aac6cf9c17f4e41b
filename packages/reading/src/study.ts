import { dirname, join } from "node:path";
import {
  type Discovery,
  type DiscoveryOptions,
  discover,
  type ProjectConfigResult,
  readProjectConfig,
} from "@canarygate/config";
import {
  type EventRules,
  type Hook,
  type Host,
  hostNamed,
  type Launch,
  type PayloadKeys,
  type Session,
  toolNames,
} from "@canarygate/hosts";
import { type Branch, type Facts, Files, reachability, readCommand } from "@canarygate/scripts";
import { type Description, describe, readIntent } from "./intent.ts";
import { type SitedLiteral, testedLiterals } from "./literals.ts";
import { findMeanings, type Meanings } from "./meanings.ts";
import type { Intent } from "./model.ts";
import { findRefusals, isModelled, type Refusal } from "./refusals.ts";
import { byMode, comparedNames, supposing, supposingOneOf } from "./suppose.ts";

/** All that was found in one project. */
export interface SetUp {
  options: DiscoveryOptions;
  discovery: Discovery;
  config: ProjectConfigResult;
  files: Files;
}

/** Finds a project's hooks, unless they are given, and reads its `.canarygate.json`. */
export function setUpOf(options: DiscoveryOptions, discovery: Discovery = discover(options)): SetUp {
  return {
    options,
    discovery,
    config: readProjectConfig({ ...options, cwd: discovery.startDir }),
    files: new Files(options),
  };
}

/** All that is known of one hook, for the checks to judge. */
export interface Subject {
  setUp: SetUp;
  hook: Hook;
  host: Host;
  /** Absent where the host has no such event. */
  event?: EventRules;
  keys: PayloadKeys;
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
  /** Its refusals are meant for an earlier event, on which the same script is a gate. */
  refusesEarlier?: boolean;
  /** Reading accounts for everything that the hook does. Only then is a conclusion about its flow certain. */
  modelled: boolean;
}

/** Reads one hook. `ran` lists files that a run has seen it load. */
export function study(hook: Hook, setUp: SetUp, ran: readonly string[] = []): Subject {
  const {
    discovery: { startDir, projectRoot },
    files,
  } = setUp;
  const host = hostNamed(hook.host);
  const event = host.events.find(({ name }) => name === hook.event);
  const keys = host.keys(hook.event);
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
    inputKey: keys.input,
    makesExecutable: launch?.makesExecutable,
  };
  // One command often stands under several matchers and events.
  const key = `facts ${JSON.stringify([hook.command, launch, ran, { ...around, files: undefined }])}`;
  const facts = files.remember(key, () => readCommand(hook.command, launch, around, ran));
  const meanings = findMeanings(facts);
  const description = describe(hook, facts);

  // One script may serve several events, tools or modes, and refuse in only some.
  const eventKey = keys.event ?? "";
  const byEvent = comparedNames(facts, eventKey).includes(hook.event) ? supposing(eventKey, hook.event) : undefined;
  const byTool = sharesTools(hook, facts, setUp) ? supposingOneOf(keys.tool, toolsOf(hook)) : undefined;
  const applies = reachability((test) => byEvent?.(test) ?? byTool?.(test) ?? byMode(test));
  const everyRefusal = findRefusals({ facts, hook, host, described: description?.as });
  const refusals = everyRefusal.filter(
    ({ branch, json }) => applies(branch) && applies(json?.record?.madeIn ?? branch),
  );
  const refusesElsewhere = refusals.length < everyRefusal.length && refusals.every(({ incidental }) => incidental);
  const meant = readIntent(event, facts, refusals, refusesElsewhere ? { as: "advisory" } : description);
  const modelled = isModelled({ facts, hook, host }, everyRefusal);
  const known = meant === "empty" && facts.unmodelled.length > 0 ? "opaque" : meant;
  // Nobody puts a gate in the background on purpose, so there only its own word makes a hook one.
  const intent = known === "opaque" && hook.background && description?.as !== "gate" ? "observer" : known;
  return {
    setUp,
    applies,
    meanings,
    patterns: testedLiterals(facts, meanings),
    hook,
    host,
    event,
    keys,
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

/** Every name under which its tools may reach it. None unless its matcher is a plain list, as others take unknown tools too. */
function toolsOf({ host: name, event, matcher }: Hook): string[] {
  const host = hostNamed(name);
  const { kind, names, test } = host.readMatcher(event, matcher);
  const known = toolNames(host);
  const listed = matcher.replace(/^\^?\(?|\)?\$?$/g, "").split("|");
  const isList = kind === "names" || (kind === "regex" && listed.every((one) => known.includes(one)));
  return isList ? [...names, ...known.filter((one) => test(one))] : [];
}

/** Whether its script tells this handler's tools from those of another handler that runs the same command. */
function sharesTools(hook: Hook, facts: Facts, { discovery }: SetUp): boolean {
  const host = hostNamed(hook.host);
  const compared = comparedNames(facts, host.keys(hook.event).tool);
  const isNamed = ({ event, matcher }: Hook) => compared.some(host.readMatcher(event, matcher).test);
  const isSibling = (other: Hook) =>
    other.host === hook.host && other.command === hook.command && other.matcher !== hook.matcher;
  // After the call, a script may have work for tools that it doesn't name.
  const isLate = host.events.some(({ name, role }) => name === hook.event && role === "after-tool");
  return discovery.hooks.some(
    (other) => isSibling(other) && isNamed(other) && (other.event === hook.event ? isNamed(hook) : isLate),
  );
}
