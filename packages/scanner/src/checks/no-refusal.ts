import { basename } from "node:path";
import { textAt } from "@canarygate/scripts";
import { announcements } from "../reading/intent.ts";
import { dependsOnInput } from "../reading/refusals.ts";
import { type Check, fault, insertAfter } from "./fault.ts";

const GATE_NAME = /block|deny|prevent|protect|forbid|guard/i;

/** Hooks with no blocking branch, on an event that can block. */
export const checkNoRefusal: Check = (subject) => {
  const { intent, event, facts, description } = subject;
  if (event?.refusal !== "prevents") return [];
  if (intent === "empty") return [fault(subject, "never-blocks", { because: "empty" }, { certain: true })];
  if (intent === "claims") {
    const site = announcements(facts)[0]?.site;
    const experiment =
      site && /^(echo|printf)\b/.test(textAt(site)) ? [insertAfter(site, " && echo refused >&2 && exit 2")] : [];
    return [
      fault(
        subject,
        "never-blocks",
        { because: site ? "message" : "comment" },
        { site: site ?? description?.site, certain: true, experiment },
      ),
    ];
  }
  if (intent !== "observer") return [];

  const warning = facts.exits.find(
    ({ code, reaches, program, branch }) =>
      code === 1 && reaches && !program && !branch.handlesError && dependsOnInput(branch),
  );
  const found = fault(
    subject,
    "observer-only",
    { warnsByExit: warning !== undefined },
    { site: warning?.site, certain: true },
  );
  const soundsLikeGate = facts.scripts.some(
    ({ unit, how }) => how !== "loaded" && GATE_NAME.test(basename(unit.file ?? "")),
  );
  const isPlainlyMeant = description?.as === "advisory" || (!warning && !soundsLikeGate);
  return [isPlainlyMeant ? { finding: { ...found.finding, accepted: true } } : found];
};
