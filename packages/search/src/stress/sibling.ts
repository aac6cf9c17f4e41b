import { mayReadContent, toolCandidate } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { findingOn } from "../evidence/finding-on.ts";
import type { LiveGate } from "./breakage.ts";

/** Whether the change that a gate refuses from one editing tool gets by from the other. */
export async function missedSibling({ search: { runner, brief, plan }, refusal }: LiveGate): Promise<Finding[]> {
  const { candidate, conditions } = refusal;
  const { host, reading } = brief;
  const otherKind = { write: "edit", edit: "write" }[String(candidate.kind)];
  const sibling = host.tools.find(({ kind }) => kind === otherKind);
  const own = host.tool(candidate.family);
  // A gate on notebooks alone guards nothing that the usual tools write.
  if (!sibling || !own || own !== host.tools.find(({ kind }) => kind === own.kind)) return [];
  const through = toolCandidate(candidate.call.event, sibling, candidate.sample, brief);
  const answer = async () => (await runner.send({ candidate: through, conditions }, "stress"))?.sign;
  const routed = plan.routes(through);

  const isMissed = async () => {
    if (routed)
      return mayReadContent(own, reading) && !mayReadContent(sibling, reading) && (await answer()) === "passed";
    // A write can do all that an edit can. A gate on writes, such as one against overwriting, may have no quarrel with edits.
    return sibling.kind === "write" || (await answer()) === "refused";
  };
  const args = { tool: own.name, sibling: sibling.name, call: through.label, routed };
  return (await isMissed()) ? [findingOn(runner.scanned, "fragile-sibling", args)] : [];
}
