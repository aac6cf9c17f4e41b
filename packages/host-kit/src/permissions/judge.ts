import type { Call } from "../model/call.ts";
import type { LoadFault } from "../model/fault.ts";
import type { Host } from "../model/host.ts";
import type { Session } from "../model/launch.ts";
import type { LoadRequest } from "../model/load.ts";
import type { PermissionRule, RuleCause, RuleRepair } from "../model/permission.ts";

/** What reading a rule's text suggests is wrong with it. */
export interface RuleSuspicion {
  cause: RuleCause;
  /** The rules that its author meant, as they would write them. */
  corrected: string[];
  /** Present where those are the one right answer. */
  repair?: RuleRepair;
  /** The text also has a rarer reading, on which the rule works. */
  doubtful?: boolean;
}

/** A request to load, with the host whose tools and matching the rules are read against. */
export interface RuleRequest extends LoadRequest {
  host: Host;
}

export interface ReadRule {
  rule: PermissionRule;
  /** The calls that its author meant it to match. */
  canaries: Call[];
  suspicion?: RuleSuspicion;
}

export interface RulesFound {
  permissions: PermissionRule[];
  faults: LoadFault[];
}

/**
 * Turns a suspicion into a finding only where the host's own matching lets one of the rule's canaries through.
 * `ofFiles` are the faults that reading the rules has already found.
 */
export function judgeRules(read: readonly ReadRule[], ofFiles: readonly LoadFault[], request: RuleRequest): RulesFound {
  const decide = request.host.permission;
  const { startDir, home, env, platform } = request;
  const session: Session = { id: "", startDir, cwd: startDir, home, env, platform, loginShell: "", transcriptPath: "" };
  const all = read.map(({ rule }) => rule);
  const faults = read.flatMap(({ rule, canaries, suspicion }): LoadFault[] => {
    const alone = [{ ...rule, loaded: true }];
    const missed = suspicion ? canaries.filter((canary) => !decide(alone, canary, session)) : [];
    rule.canary = missed[0] ?? canaries[0];
    if (!suspicion || (canaries.length > 0 && missed.length === 0)) return [];
    const { cause, corrected, repair, doubtful = false } = suspicion;
    const others = missed.map((canary) => decide(all, canary, session));
    const isCovered = others.every((other) => other?.outcome === "block" || other?.outcome === rule.outcome);
    if (!doubtful) rule.deadBecause = cause;
    const args = {
      rule: rule.text,
      asks: rule.outcome === "ask",
      cause,
      corrected,
      doubtful,
      ...(rule.canary && { call: rule.canary, example: inWords(rule.canary, request) }),
      ...(isCovered && others[0] && { coveredBy: others[0].rule.text }),
      ...(repair && !doubtful && { repair }),
    };
    return [{ code: "permission-rule-dead", args, position: rule.position }];
  });
  return { permissions: all, faults: [...ofFiles, ...faults] };
}

function inWords({ tool, input = {} }: Call, { startDir, home }: LoadRequest): string {
  if (typeof input.command === "string") return input.command;
  const [subject] = Object.values(input).map((value) =>
    String(value).replace(`${startDir}/`, "").replace(`${home}/`, "~/"),
  );
  return [tool, subject].filter(Boolean).join(" ");
}
