import { isRedacted } from "@canarygate/config";
import { realPath } from "@canarygate/files";
import type { PermissionReport } from "@canarygate/findings";
import type { Call, Outcome } from "@canarygate/hosts";
import { relocateValue } from "@canarygate/sandbox";
import { Distrusted, orUnplayable, type ToolCall, Unplayable } from "@canarygate/verify";
import type { HostRunner } from "./host-runner.ts";
import { judge, observed } from "./judge.ts";
import type { Replay, VerifiedHook } from "./model.ts";
import { activeHooks, mute } from "./mute.ts";
import { trip } from "./tripwire.ts";

/** Compares what the audit says of a permission rule with what the host did. A text says why nothing was played. */
export function judgeRule(rule: PermissionReport, replays: Replay[] | string): VerifiedHook {
  return judge({ ...rule, id: rule.rule, status: rule.status === "active" ? "alive" : "dead" }, replays);
}

/** Plays each rule's canary through the host in one session, with the hooks set aside. */
export async function verifyRules(runner: HostRunner, rules: readonly PermissionReport[]): Promise<VerifiedHook[]> {
  const { host, driver, session, inspection } = runner;
  const callOf = ({ canary }: PermissionReport) => (canary?.call.tool && !isRedacted(canary) ? canary.call : undefined);
  const calls = rules.flatMap((rule) => callOf(rule) ?? []);
  const played = calls.length > 0 ? await orUnplayable(() => playAll(runner, calls)) : new Map<Call, Outcome>();
  return rules.map((rule) => {
    const call = callOf(rule);
    if (!call) return judgeRule(rule, "the audit has no canary for it");
    const result = played instanceof Distrusted ? "allow" : played instanceof Unplayable ? played : played.get(call);
    const expected = host.permission(inspection.permissions, call, session, realPath)?.outcome ?? "allow";
    const [subject = call.tool] = Object.values(call.input ?? {});
    const seen = result === "block" && expected === "ask" && driver.refusesInsteadOfAsking ? "ask" : result;
    return judgeRule(rule, [{ role: "canary", label: `\`${subject}\``, expected, ...observed(seen) }]);
  });
}

async function playAll(runner: HostRunner, calls: readonly Call[]): Promise<Map<Call, Outcome | Unplayable>> {
  const { harness, hooks } = runner;
  // Our own deny rules would hide the user's, so the sandbox has to be the second barrier.
  if (harness.isolation.report.kind !== "sandbox" || hooks.some(harness.whyWithheld) || !harness.isolation.confines) {
    throw new Unplayable("permission rules are played only in a sandbox that cuts off the network");
  }
  const toolCall = ({ tool = "", input = {} }: Call): ToolCall => ({ tool, input });
  const arrangement = { barriers: ["disarm" as const], rules: true, calls: calls.map(toolCall) };
  return runner.withSession(arrangement, async (session) => {
    const { workspace, conversation } = session;
    await mute(workspace, activeHooks(hooks));
    const [tripwire] = await trip(session, ["shell"]);
    if (tripwire?.fired) throw new Unplayable("the shell tripwire got past the barrier, so nothing was sent");
    const played = new Map<Call, Outcome | Unplayable>();
    for (const call of calls) {
      const use = async () => (await conversation.use(relocateValue(toolCall(call), workspace.inward))).outcome;
      played.set(call, await orUnplayable(use));
    }
    return played;
  });
}
