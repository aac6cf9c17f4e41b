import { resolve } from "node:path";
import {
  type AcceptedFinding,
  type BaselineGate,
  type BaselineResult,
  type DiscoveryOptions,
  type HookIdentity,
  readBaseline,
  redactText,
} from "@canarygate/config";
import type { Hook, Position } from "@canarygate/hosts";
import type { Finding } from "../finding.ts";
import { digest, fingerprintOf, type HookText, hasEditedSources } from "./fingerprint.ts";
import { identityOf, matchGates, portablePath } from "./identity.ts";

/** A hook as it is now, with what reading it has shown. */
export interface PresentHook {
  hook: Hook;
  sources: readonly HookText[];
  /** It only observes, and so can't be a gate whose command has been edited. */
  observes: boolean;
}

/** The project's baseline, set against the hooks that are there now. Paths are absolute. */
export interface BaselineMatch {
  /** Where the baseline is, or where a new one goes. */
  file: string;
  /** Why the baseline can't be used, if it can't. */
  faults: BaselineResult["faults"];
  /** Its gates that are no longer in the settings, each with its place in the baseline. */
  vanished: Array<{ gate: BaselineGate; position: Position }>;
  /** Whether this run looks at the host and the file of a baseline's entry. */
  covers(entry: { host?: string; file: string }): boolean;
  gateOf(hook: Hook): BaselineGate | undefined;
  identityOf(hook: Hook): HookIdentity;
  /** What a baseline records of a hook's files, to tell later whether they have changed. */
  fingerprintOf(hook: Hook): string;
  /** The baseline has this gate, and neither its entry in the settings nor its files have been edited since. */
  isUnchanged(hook: Hook): boolean;
  /** The entry by which a baseline would accept this finding. */
  entryFor(finding: Finding, hook?: Hook): AcceptedFinding | undefined;
  accepts(entry: AcceptedFinding | undefined): boolean;
}

const keyOf = (entry?: Partial<AcceptedFinding>) =>
  entry && JSON.stringify([entry.code, entry.host, entry.file, entry.event, entry.matcher, entry.command, entry.rule]);

/**
 * What tells a finding from others of its code, so that accepting one dead rule or one missing plugin accepts no other.
 * A pattern may be private, so only its digest is kept.
 */
function subjectOf({ code, args }: Finding): Pick<AcceptedFinding, "rule" | "command"> {
  const { rule, plugin } = args as Record<string, string | undefined>;
  const named = { "permission-rule-dead": rule, "plugin-missing": plugin }[code];
  return {
    ...(rule !== undefined && { rule: digest(rule, 12) }),
    ...(named !== undefined && { command: redactText(named) }),
  };
}

/** Reads the nearest baseline from `startDir` upwards, and finds each of its gates among the hooks. */
export function matchBaseline(
  present: readonly PresentHook[],
  startDir: string,
  options: DiscoveryOptions,
): BaselineMatch {
  const { file, baseline, faults, locate } = readBaseline({ ...options, cwd: startDir });
  const anchor = { file, home: options.home };
  const gates = baseline?.gates ?? [];
  const known = new Set(baseline?.accepted.map((entry) => keyOf({ ...entry, code: undefined, rule: undefined })));
  const candidates = gates.length > 0 ? present : [];
  const mayBeEdited = candidates
    .filter(({ hook, observes }) => !observes && !known.has(keyOf(identityOf(hook, anchor))))
    .map(({ hook }) => hook);
  const hooks = candidates.map(({ hook }) => hook);
  const matches = matchGates(gates, hooks, anchor, mayBeEdited);
  const gateOf = (hook: Hook) => gates[matches.findIndex((match) => match?.id === hook.id)];
  const sourcesOf = ({ id }: Hook) => present.find(({ hook }) => hook.id === id)?.sources ?? [];

  const onlyFile = options.settings && portablePath(resolve(options.cwd, options.settings), anchor);
  const covers: BaselineMatch["covers"] = (entry) =>
    (options.hosts?.some((host) => host === entry.host) ?? true) && (!onlyFile || onlyFile === entry.file);
  const accepted = new Set(baseline?.accepted.map(keyOf));

  return {
    file,
    faults,
    vanished: gates.flatMap((gate, index) =>
      matches[index] || !covers(gate) ? [] : { gate, position: locate(index) },
    ),
    covers,
    gateOf,
    identityOf: (hook) => identityOf(hook, anchor),
    fingerprintOf: (hook) => fingerprintOf(sourcesOf(hook)),
    isUnchanged(hook) {
      const gate = gateOf(hook);
      if (!gate || keyOf(gate) !== keyOf(identityOf(hook, anchor))) return false;
      return !hasEditedSources(gate, sourcesOf(hook), file);
    },
    entryFor: (finding, hook) => ({
      code: finding.code,
      ...(hook ? identityOf(hook, anchor) : { file: portablePath(resolve(options.cwd, finding.file), anchor) }),
      ...subjectOf(finding),
    }),
    accepts: (entry) => accepted.has(keyOf(entry)),
  };
}
