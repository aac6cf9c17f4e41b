import { type Hook, type Host, hostNamed, type LoadFault } from "@canarygate/hosts";
import { positionOf, type SetUp, type Subject } from "@canarygate/reading";
import { catalogue, createFinding, type FindingCode, type FindingContext, ruleOf } from "./catalogue.ts";
import { type Fault, type Found, isGate, type Nothing, type Results, type Rule, wiredEvent } from "./checking/index.ts";

/** Wiring comes first, so that of two faults on one line the more basic is named as the cause. */
const RULES = (Object.entries(catalogue) as Array<[FindingCode, Rule<unknown>]>).sort(
  ([, a], [, b]) => Number(b.basis === "wiring") - Number(a.basis === "wiring"),
);

const isPresent = <Value>(value: Value | Nothing): value is Value => Boolean(value);
const listOf = (results: Results<unknown>) => [results].flat().filter(isPresent);

function whole<Change>(changes: Array<Change | Nothing> = []): Change[] | undefined {
  return changes.length > 0 && changes.every(isPresent) ? changes : undefined;
}

function faultOf(code: FindingCode, found: Found<unknown>, context: FindingContext): Fault {
  const { args, certain = ruleOf({ code }).basis !== "flow", severity, accepted, mend, witness } = found;
  const confidence = certain ? "certain" : "suspected";
  const finding = createFinding(code, args as never, { ...context, severity, confidence });
  return {
    finding: { ...finding, ...(accepted && { accepted }) },
    experiment: whole(found.experiment ?? mend),
    ...(witness && { witness }),
    repair: whole(found.repair ?? mend),
  };
}

/**
 * A hook that objects after a call can fail as a gate does. No block is lost by that, so each fault is a warning. No run
 * settles a suspicion about it, so a gate's check counts only where it finds that no objection is left.
 */
function feedbackResults(rule: Rule<unknown>, subject: Subject): Array<Found<unknown>> {
  const { check, concernsOneRefusal } = rule;
  // A refusal that can't work may belong to a helper, unless the whole script is modelled.
  const isOthers = subject.refusesEarlier || (concernsOneRefusal && !subject.modelled);
  const checkGate = isOthers ? undefined : rule.checkGate;
  const fatal = listOf(checkGate?.(subject)).flatMap(({ args, at, certain }) => (certain ? { args, at, certain } : []));
  return [...listOf(check?.(subject)), ...fatal].map((found) => ({ ...found, severity: "warning", witness: false }));
}

function resultsOf(rule: Rule<unknown>, subject: Subject): Array<Found<unknown>> {
  if (rule.basis === "flow" && !subject.launch) return [];
  if (rule.basis === "flow" && subject.intent === "feedback") return feedbackResults(rule, subject);
  return listOf((rule.check ?? (isGate(subject) ? rule.checkGate : undefined))?.(subject));
}

/** The faults of one hook. One that the host doesn't load is checked too, as one fault often hides another. */
export function hookFaults(subject: Subject): Fault[] {
  const { hook, host, setUp, modelled } = subject;
  const event = wiredEvent(subject)?.name ?? hook.event;
  const checked = RULES.flatMap(([code, rule]) =>
    resultsOf(rule, subject).map(({ at, ...found }) => {
      const context = { host, event, position: at && "line" in at ? at : positionOf(hook, at) };
      return faultOf(code, rule.basis === "flow" && !modelled ? { ...found, certain: false } : found, context);
    }),
  );
  return inOrder([...hook.problems.map((problem) => loadFault(problem, host, setUp, hook)), ...checked]);
}

/** The faults of settings files that no hook tells of, those that are fatal, and those of `.canarygate.json`. */
export function setUpFaults(setUp: SetUp): Fault[] {
  const { hooks, problems, startDir } = setUp.discovery;
  const keyOf = ({ code, position }: LoadFault) => JSON.stringify([code, position]);
  const told = new Set(hooks.flatMap((hook) => hook.problems.map(keyOf)));
  const untold = problems.filter((problem) => problem.code.startsWith("settings-") || !told.has(keyOf(problem)));
  const checked = RULES.flatMap(([code, { checkSetUp }]) =>
    listOf(checkSetUp?.(setUp)).map(({ at, ...found }) =>
      faultOf(code, found, { position: at && "line" in at ? at : { file: startDir, line: 1, column: 1 } }),
    ),
  );
  return inOrder([...untold.map((problem) => loadFault(problem, hostNamed(problem.host), setUp)), ...checked]);
}

/** What a host's loader has reported. With a hook it is told as that hook's fault, and without as its file's. */
function loadFault({ code: reported, args, position }: LoadFault, host: Host, setUp: SetUp, hook?: Hook): Fault {
  const code = hook && reported === "settings-unparseable" ? "settings-rejected" : reported;
  const found = { args, ...ruleOf({ code }).fromHost?.(args, { host, hook, file: position.file, setUp }) };
  const loss = "loss" in args ? args.loss : undefined;
  const costsNoHook = loss === "nothing" || (!hook && loss === "entry" && code !== "key-repeated");
  return faultOf(code, costsNoHook ? { ...found, severity: "warning" } : found, { host, event: hook?.event, position });
}

/** Errors first, then by position. Code that is followed many times gives its fault once. */
function inOrder(faults: readonly Fault[]): Fault[] {
  const keyOf = ({ finding: { code, file, line, message }, experiment }: Fault) =>
    JSON.stringify([code, message, file, line, experiment]);
  const rank = ({ finding }: Fault) => (finding.severity === "error" ? 0 : 1);
  const byFile = (a: string, b: string) => Number(a > b) - Number(a < b);
  return [...new Map(faults.map((fault) => [keyOf(fault), fault])).values()].sort(
    (a, b) => rank(a) - rank(b) || byFile(a.finding.file, b.finding.file) || a.finding.line - b.finding.line,
  );
}
