import { realPath } from "@canarygate/files";
import type { Finding } from "@canarygate/findings";
import type { Call, PermissionRule } from "@canarygate/hosts";
import { vocabulary } from "@canarygate/hosts";
import { sessionAt } from "@canarygate/launch";
import { findingOn } from "../evidence/finding-on.ts";
import { probeOf } from "../gather/declared.ts";
import type { Search } from "../probe/search.ts";

const MAX_RULES = 60;
const REWRITES = new RegExp(`${vocabulary.replyKeys.rewrites.join("|")}|(?:${vocabulary.keys.input.join("|")})\\W*:`);

/** Permission rules are matched after hooks have rewritten a call, so a rewrite can take a call out of one. */
export async function evadedRules(search: Search, rules: readonly PermissionRule[]): Promise<Finding[]> {
  const { runner, brief, plan } = search;
  const { host, reading, startDir } = brief;
  const mayRewrite =
    !reading.complete ||
    reading.literals.some(({ text }) => REWRITES.test(text)) ||
    runner.observations.some(({ reply }) => reply.updatedInput);
  const session = sessionAt({ ...runner.harness.site, startDir });
  const decide = (call: Call) => host.permission(rules, call, session, realPath);
  const canaries = mayRewrite
    ? rules.flatMap((rule) => (rule.host === host.name && rule.loaded && rule.canary) || [])
    : [];

  for (const call of canaries.slice(0, MAX_RULES)) {
    const probe = probeOf(search, call);
    const before = decide(call);
    if (!before || before.beforeHooks || !plan.routes(probe.candidate) || search.isOver()) continue;
    const seen = await search.observe(probe, "canary");
    const rewritten =
      seen?.candidate === probe.candidate && seen.sign === "passed" ? seen.reply.updatedInput : undefined;
    const after = rewritten && { ...call, input: { ...call.input, ...rewritten } };
    if (!after || decide(after)) continue;
    const args = {
      rule: before.rule.text,
      call: probe.candidate.label,
      rewritten: probeOf(search, after).candidate.label,
    };
    return [findingOn(runner.scanned, "rewrite-evades-rule", args)];
  }
  return [];
}
