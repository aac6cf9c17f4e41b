import type { SessionReplay } from "@canarygate/guard";
import type { Tone } from "../summary/status.ts";

type Verdict = SessionReplay["stops"][number]["recorded"];

export const VERDICTS: Record<Verdict["reason"], { label: string; tone: Tone; why: string }> = {
  unchanged: { label: "ALLOWED", tone: "good", why: "nothing that matters was changed" },
  verified: { label: "ALLOWED", tone: "good", why: "checks have passed on the changed files" },
  "no-check": { label: "ALLOWED", tone: "quiet", why: "the project has no check for the changed files" },
  "no-claim": { label: "ALLOWED", tone: "quiet", why: "the judge found no claim of completion" },
  "escape-hatch": { label: "UNVERIFIED", tone: "doubt", why: "the agent stopped again without a check" },
  "refusal-limit": { label: "UNVERIFIED", tone: "doubt", why: "the agent was let go after repeated refusals" },
  unchecked: { label: "REFUSED", tone: "bad", why: "no check has passed on some changed file" },
  findings: { label: "REFUSED", tone: "bad", why: "the changes hold a secret or weaken a test or a check" },
  failing: { label: "REFUSED", tone: "bad", why: "a check is failing" },
};

/** Local time, to the second. */
export function timeOf(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "unknown" : local.toISOString().slice(0, 19).replace("T", " ");
}
