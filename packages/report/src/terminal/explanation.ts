import type { ExplainedHook, Explanation } from "@canarygate/prober";
import type { ReportOptions } from "../model/options.ts";
import type { Conclusion } from "../summary/conclusion.ts";
import { isolationFact } from "../summary/digest.ts";
import { errorSection, warningSection } from "../summary/sections.ts";
import type { Tone } from "../summary/status.ts";
import { hookTable } from "../summary/table.ts";
import { place } from "../text/words.ts";
import { addStreams, describeCall } from "./launch.ts";
import { Page } from "./page.ts";

const TONES: Record<Explanation["outcome"], Tone> = { allow: "good", ask: "doubt", block: "bad" };

function rowOf(hook: ExplainedHook) {
  const tone = hook.outcome ? TONES[hook.outcome] : "quiet";
  return { ...hook, label: hook.outcome?.toUpperCase() ?? "NOT RUN", tone };
}

function ruleFact({ permission }: Explanation["hosts"][number]): string[] {
  const kind = permission?.outcome === "ask" ? "ask" : "deny";
  return permission ? [`matching ${kind} rule: ${permission.rule}  ${place(permission)}`] : [];
}

function decisionOf({ outcome, hosts, complete, hooks }: Explanation): Conclusion {
  const by = outcome === "allow" ? [] : hosts.flatMap((host) => host.by);
  const remarks = [
    hosts.length > 1 && `(${hosts.map((host) => `${host.host}: ${host.outcome}`).join(", ")})`,
    by.length > 0 && `by ${by.join(" and ")}`,
    hooks.length === 0 && by.length === 0 && "(no hook or permission rule takes this call)",
    !complete && "(uncertain: a hook gave no reliable answer, or a file of rules could not be read)",
  ];
  return { text: [`decision: ${outcome.toUpperCase()}`, ...remarks.filter(Boolean)].join(" "), tone: TONES[outcome] };
}

/** What each hook does with one call, and the host's decision, for a terminal. */
export function formatExplanation(explanation: Explanation, options: ReportOptions = {}): string {
  const page = new Page(options);
  const { hooks, hosts } = explanation;
  const findings = [
    ...explanation.findings.map((finding) => ({ finding })),
    ...hooks.flatMap((hook) => hook.findings.map((finding) => ({ finding, hookId: hook.id }))),
  ];
  const errors = findings.map(({ finding }) => finding).filter((finding) => finding.severity === "error");
  const warnings = findings.filter(({ finding }) => finding.severity === "warning");
  const digest = {
    title: "canarygate explain",
    facts: [
      ...hosts.map(({ host, call }) => `call on ${host}: ${describeCall(call)}`),
      ...hosts.flatMap(ruleFact),
      isolationFact(explanation),
    ],
    table: hookTable(hooks.toSorted((first, second) => Number(second.ran) - Number(first.ran)).map(rowOf), "RESULT"),
    sections: [errorSection(errors), warningSection(warnings, options)],
    conclusion: decisionOf(explanation),
  };
  page.digest(digest, () => {
    for (const hook of hooks.filter(({ stdout, stderr }) => stdout?.trim() || stderr?.trim())) {
      page.gap();
      page.text(`${hook.id} wrote:`, "title");
      addStreams(page, hook, "  ");
    }
  });
  return page.toString();
}
