import type { Finding } from "@canarygate/findings";
import type { Agreement, Verification, VerifiedHook, VerifiedHost } from "@canarygate/prober/real-host";
import type { TerminalOptions } from "../model/options.ts";
import { findingFails } from "../summary/attention.ts";
import { isolationFact } from "../summary/digest.ts";
import { errorSection } from "../summary/sections.ts";
import { STATUSES, type Tone } from "../summary/status.ts";
import { hookTable } from "../summary/table.ts";
import { Page } from "../terminal/page.ts";
import { concludeVerification, gatesOf } from "./conclusion.ts";

/** The gravest first. */
const AGREEMENTS: Record<Agreement, { label: string; tone: Tone }> = {
  disagrees: { label: "DISAGREES", tone: "bad" },
  unplayed: { label: "NOT PLAYED", tone: "doubt" },
  agrees: { label: "AGREES", tone: "good" },
};

function hostFact({ title, program, version, testedVersion, barriers }: VerifiedHost): string {
  if (!program) return `${title}: not installed`;
  const rules = version === testedVersion ? "" : ` (the audit's rules were tested on ${testedVersion})`;
  const proof = barriers.length > 0 ? `: ${barriers.length} barriers each held a tripwire` : "";
  return `${title} ${version ?? "of unknown version"}${rules}${proof}`;
}

function rowOf(hook: VerifiedHook) {
  const { label, tone } = AGREEMENTS[hook.agreement];
  return { ...hook, tone, label: `${STATUSES[hook.status].label}, ${label}` };
}

/** What the real hosts made of an audit's verdicts, for a terminal. `findings` are the audit's own, of no single hook. */
export function formatVerification(
  verification: Verification & { findings?: Finding[] },
  options: TerminalOptions = {},
): string {
  const rank = ({ agreement }: VerifiedHook) => Object.keys(AGREEMENTS).indexOf(agreement);
  const gates = gatesOf(verification).toSorted((first, second) => rank(first) - rank(second));
  const refusals = verification.hosts.flatMap(({ title, refused }) =>
    refused ? [{ heading: title, notes: [refused] }] : [],
  );
  const errors = verification.findings?.filter((finding) => findingFails(finding)) ?? [];
  const page = new Page(options);
  page.digest({
    title: "canarygate verify",
    facts: [...verification.hosts.map(hostFact), isolationFact(verification)],
    table: hookTable(gates.map(rowOf), "AUDIT, HOST"),
    sections: [
      errorSection(errors),
      { title: "No canary was sent, as the barriers could not be proven:", tone: "bad", entries: refusals },
    ],
    conclusion: concludeVerification(verification),
  });
  return page.toString();
}
