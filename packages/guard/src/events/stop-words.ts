import type { StopVerdict } from "@canarygate/ledger";
import { redactSecrets } from "@canarygate/patterns";
import { standingFailures } from "@canarygate/stop-gate";
import { sentenceOf } from "../findings/finding.ts";
import { MAX_TEXT_MIB } from "../machine/disk.ts";
import { listOf } from "../machine/shown.ts";
import type { TurnReview } from "../review/stop-facts.ts";
import { MAX_REVIEWED } from "../review/turn.ts";
import type { SessionView } from "../session/session.ts";
import type { ChangedFile } from "../tree/observe.ts";
import { MAX_ENTRIES } from "../tree/walk.ts";
import { ANY_CHECK, REFUSAL_OPENING } from "./words.ts";

const MAX_FINDINGS = 5;

const namesOf = (files: readonly ChangedFile[]) => listOf(files.map(({ path }) => path));

export function refusalText(review: TurnReview, check: string | undefined, session: SessionView): string {
  const { now, unchecked, findings, facts } = review;
  const failing = standingFailures(session.state.gate, facts.removed);
  const failures = new Set(
    failing.map(({ name, kind, scope }) => {
      const paths = scope?.paths.filter((path) => path !== ".") ?? [];
      return `${name} (${kind}${paths.length > 0 ? ` of ${listOf(paths)}` : ""})`;
    }),
  );
  const which =
    unchecked.length < now.changed.length ? `${namesOf(unchecked)} since the last change` : "the files as they are now";
  const todo =
    failing.length > 0
      ? `Still failing: ${[...failures].join(", ")}. Fix that, and run it again on at least what failed.`
      : unchecked.length > 0 && `No check has passed on ${which}. Run ${check ?? ANY_CHECK}.`;
  const lines = [
    now.changed.length > 0 ? `${REFUSAL_OPENING} You changed ${namesOf(now.changed)}.` : REFUSAL_OPENING,
    ...findings.slice(0, MAX_FINDINGS).map((finding) => redactSecrets(sentenceOf(finding, "Your changes"))),
    findings.length > 0 &&
      (session.policy.strict ? "Undo that." : "Undo that. If the user asked for it, say so and stop again."),
    todo,
    todo && facts.waiting && "A check in the background counts only once its exit code has been reported.",
    todo &&
      (session.policy.strict
        ? "This project requires a passing check."
        : "If no check applies to this change, or it can't be made to pass, say so and stop again."),
  ];
  return lines.filter(Boolean).join("\n");
}

/** What the user must know of work that was let through. */
export function unverifiedWarning({ reason }: StopVerdict, { now, unchecked, findings, facts }: TurnReview): string[] {
  const lines = findings
    .slice(0, MAX_FINDINGS)
    .map(({ action }) => `canarygate: the agent's changes ${redactSecrets(action)}.`);
  const opening = `canarygate: the changes to ${namesOf(unchecked.length > 0 ? unchecked : now.changed)} are unverified`;
  if (findings.length > 0 && unchecked.length === 0) return lines;
  if (reason === "refusal-limit") return [...lines, `${opening}. The agent was let go after repeated refusals.`];
  const why = facts.waiting ? "A check is still running." : "The agent stopped without a passing check.";
  return reason === "escape-hatch" ? [...lines, `${opening}. ${why}`] : lines;
}

/** Where the guard could not see all that the agent did. */
export function limitWarnings(
  { now: { baseline, parts }, unread, unnoted }: TurnReview,
  { state }: SessionView,
): string[] {
  const ranCommands = state.spans.length + state.jobs.length > 0;
  return [
    baseline === "none" && "it has no record of how this turn began, so it could not tell what the agent changed.",
    baseline === "damaged" &&
      "its record of how this turn began is damaged, so it missed any commits, and didn't look for secrets or weakened tests.",
    ranCommands &&
      parts.some(({ isPartial }) => isPartial) &&
      `without git it looks at only ${MAX_ENTRIES} files and folders, so it may have missed what a command changed. Run \`git init\` here.`,
    parts.some(({ edited }) => edited.length > MAX_REVIEWED) &&
      `it looked for secrets and weakened tests in only the first ${MAX_REVIEWED} changed files. \`canarygate guard diff\` reads them all.`,
    unread.length > 0 &&
      `it did not search ${listOf(unread)} for secrets or weakened tests, because it can't read a file that is over ${MAX_TEXT_MIB} MiB or that it may not open.`,
    unnoted.length > 0 &&
      `it could not tell whether the agent added secrets to ${listOf(unnoted)} or weakened tests there, because the turn began with more uncommitted text than it reads. Run \`canarygate guard diff\` to compare with the last commit.`,
  ].flatMap((text) => (text ? `canarygate: ${text}` : []));
}
