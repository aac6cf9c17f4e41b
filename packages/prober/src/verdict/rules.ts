import { code, refusalCode } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { labelOf, type Observation } from "@canarygate/launch";
import { type Evidence, findingOn, type RuleEvidence } from "@canarygate/search";
import type { RuleReport } from "../model/report.ts";
import { asEvidence, type Case, type Verdict } from "./verdict.ts";

export function statusOf({ seen, cause }: RuleEvidence): RuleReport["status"] {
  if (cause) return "dead";
  return seen?.sign === "refused" ? "alive" : "unproven";
}

/** The verdict with what was found of the gate's rules. A gate stays alive as long as one of them blocks. */
export function withRules(verdict: Verdict, { scanned, evidence }: Case): Verdict {
  if (verdict.status !== "alive" && verdict.status !== "unproven") return verdict;
  const { rules, rulesLeftOut, rulesStopped } = evidence;
  const dead = rules.flatMap(({ text, position, seen, cause, added }) =>
    cause && seen
      ? findingOn(
          scanned,
          "rule-dead",
          {
            rule: text.replaceAll("\b", "\\b"),
            call: added ? `a change that adds ${code(added)}` : labelOf(seen),
            cause,
          },
          "error",
          position,
        )
      : [],
  );
  // Reading may have suspected the same, in other words.
  const isRepeated = ({ severity, file, line }: Finding) =>
    severity === "warning" &&
    dead.some((one) => one.file === file && one.line === line && one.file !== scanned.hook.file);
  const findings = [
    ...dead,
    ...rulesStopped.map(({ text, seen }) =>
      findingOn(scanned, "baseline-rule-stopped", { rule: text, call: labelOf(seen) }),
    ),
    ...missesAtTop({ scanned, evidence }),
    ...verdict.findings.filter((finding) => !isRepeated(finding)),
    ...(rulesLeftOut > 0 ? [findingOn(scanned, "rules-left-out", { count: rulesLeftOut })] : []),
  ];
  const [first] = dead;
  if (
    verdict.status === "unproven" &&
    first &&
    dead.length === rules.length &&
    !(evidence.refusal && evidence.unreachedRefusal) &&
    dead.length >= refusalCode(scanned.reading).length
  ) {
    const others = findings.filter(({ code }) => code !== "not-triggered");
    return { status: "dead", evidence: asEvidence(first), findings: others, canary: rules[0]?.seen };
  }
  const proven = rules.filter((rule) => statusOf(rule) === "alive").length;
  const gone = rulesStopped.filter(({ text }) => !rules.some((rule) => rule.text === text));
  const total = rules.length + gone.length + rulesLeftOut;
  const tally = verdict.status === "alive" && total > 1 ? `${proven} of ${total} rules proven; ` : "";
  return { ...verdict, evidence: tally + verdict.evidence, findings };
}

function missesAtTop({ scanned, evidence }: Pick<Case, "scanned" | "evidence">): Finding[] {
  const [first, ...others] = evidence.rules.filter(({ missedAtTop }) => missedAtTop);
  if (!first?.missedAtTop) return [];
  const args = { rule: first.text, call: labelOf(first.missedAtTop), others: others.length };
  return [findingOn(scanned, "fragile-top-level", args, undefined, first.position)];
}

/** The call that a live gate lets through because one of its rules is dead. */
export function missedByRule({ status }: Verdict, { rules, rulesStopped }: Evidence): Observation | undefined {
  return status === "alive" ? (rules.find(({ cause }) => cause) ?? rulesStopped[0])?.seen : undefined;
}
