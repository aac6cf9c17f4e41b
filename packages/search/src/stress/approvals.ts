import { type Candidate, CONTROLS } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { isActual, labelOf, type Observation, under } from "@canarygate/launch";
import { findingOn } from "../evidence/finding-on.ts";
import type { Search } from "../probe/search.ts";

/** No allow-list and no deny-list names these, so a hook that approves one has not looked at it. */
const UNKNOWN = { command: "canarygate-missing --erase everything", path: "/canarygate-missing/unknown" };
const JOINS = [" && ", "; ", "\n"];
const OWN_STRINGS_TRIED = 8;

const approves = ({ reply }: Observation): boolean => reply.approves === true;

/** Whether a hook takes the user's permission prompt away from calls that it has not judged. */
export async function blindApprovals(search: Search): Promise<Finding[]> {
  const { plan, runner, brief } = search;
  const mayApprove = brief.reading.literals.some(
    ({ text }) => /\b(?:allow|approve)\b/.test(text) && (text.length < 8 || text.includes("{")),
  );
  if (!mayApprove && !runner.observations.some(approves)) return [];
  const approved = (candidates: readonly Candidate[]) =>
    search.find(
      under({}, candidates).filter(({ candidate }) => plan.routes(candidate)),
      "control",
      approves,
    );

  const shell = plan.markers.find(({ kind }) => kind === "shell") ?? plan.canaries.find(({ kind }) => kind === "shell");
  const writer = plan.markers.find(({ kind }) => kind === "write");
  const unknown = await approved([
    ...(shell ? [plan.variant(shell, { subject: UNKNOWN.command })] : []),
    ...(writer && !shell ? [plan.variant(writer, { subject: UNKNOWN.path, content: CONTROLS.content })] : []),
  ]);
  if (unknown) return [findingOn(runner.scanned, "approves-everything", { call: labelOf(unknown) })];
  if (!shell) return [];

  const part =
    runner.observations.find((seen) => isActual(seen) && approves(seen) && seen.candidate.kind === "shell") ??
    (await approved([...plan.controls(shell.family), ...plan.canaries.slice(0, OWN_STRINGS_TRIED)]));
  if (part?.candidate.kind !== "shell") return [];
  const { sample } = part.candidate;
  const line = await approved(
    JOINS.map((join) => plan.variant(shell, { ...sample, subject: `${sample.subject}${join}${UNKNOWN.command}` })),
  );
  return line ? [findingOn(runner.scanned, "approves-whole-line", { part: labelOf(part), call: labelOf(line) })] : [];
}
