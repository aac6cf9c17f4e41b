import {
  atomsOf,
  type Condition,
  type Decide,
  type Exit,
  reachability,
  type Site,
  soleText,
} from "@canarygate/scripts";
import { capturedRefusals } from "./intent.ts";
import type { Lines } from "./model.ts";
import { positionOf } from "./position.ts";
import { mentionsInput, type Refusal } from "./refusals.ts";
import { refusalReplies } from "./replies.ts";
import type { Subject } from "./study.ts";

/** What lies before and after a hook's refusals, for a search that has to get to one. */

const MAX_PAST_REFUSALS = 30;

/** A place counts only if it was never reached before the last refusal, as a helper that is called twice is. */
export function pastRefusals({ facts, refusals }: Subject): Site[] {
  const last = refusals.findLast(({ incidental }) => !incidental);
  if (!last) return [];
  const own = facts.unmodelled.filter(({ site }) => site.source === last.site.source);
  const earlier = new Set(own.filter(({ order }) => order <= last.order).map(({ site }) => site.start));
  return own.flatMap(({ site }) => (earlier.has(site.start) ? [] : site)).slice(0, MAX_PAST_REFUSALS);
}

/** For a hook in which reading found no refusal: its replies that are written out or captured, and the errors that it throws at a call. */
export function hiddenRefusals({ facts, hook, modelled, refusals }: Subject): Lines[] {
  if (refusals.some(({ incidental }) => !incidental)) return [];
  const code = facts.sources.filter(({ file, language }) => file !== undefined && language !== "data");
  const failsOnError = facts.exits.some(({ code, reaches, branch }) => code && reaches && branch.parent);
  const captured = capturedRefusals(facts);
  const unprinted = [
    ...facts.throws.filter(({ branch }) => failsOnError && mentionsInput(branch.condition)),
    ...captured,
  ]
    .map(({ site }) => positionOf(hook, site))
    .map(({ file, line }) => ({ file, first: line, last: line }));
  const isUnread = !modelled && facts.unmodelled.length > 0 && refusals.length === 0;
  return [...(isUnread ? refusalReplies(code, computedExits({ facts }).length > 0) : []), ...unprinted];
}

export function computedExits({ facts }: Pick<Subject, "facts">): Exit[] {
  return facts.exits.filter(({ code, program, reaches }) => code === undefined && !program && reaches);
}

/** Only the last test before a refusal counts, as earlier ones most often check the hook's own needs. */
export function judgesState({ refusals }: Subject): boolean {
  const isOnState = (condition: Condition): boolean => {
    if ("of" in condition) return [condition.of].flat().some(isOnState);
    const subject =
      condition.kind === "test" ? condition.test.subject : condition.kind === "unknown" ? condition.subject : [];
    return (
      condition.kind !== "true" && atomsOf(subject ?? [], "input").length === 0 && soleText(subject ?? []) === undefined
    );
  };
  return refusals.some(({ works, incidental, branch }) => works && !incidental && isOnState(branch.condition));
}

/** An exit in a function or a loop leaves no mark on the branches after it, so any earlier exit that can run counts as a test. */
export function alwaysRefuses({ facts, refusals }: Subject): boolean {
  const [mayRun, mustRun] = [reachability(byConstant), reachability(byConstant, "always")];
  const isFirstExit = ({ order }: Refusal) =>
    !facts.exits.some((exit) => exit.order < order && endsHook(exit) && mayRun(exit.branch));
  return facts.complete && refusals.some((one) => one.works && mustRun(one.branch) && isFirstExit(one));
}

/** Settles the tests of whether a known text, such as the project's folder, is there. */
const byConstant: Decide = ({ relation, subject }) => (relation === "present" && soleText(subject) ? true : undefined);

const endsHook = ({ program, reaches }: Exit) => reaches && !program;
