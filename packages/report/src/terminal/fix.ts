import type { FixPlan } from "@canarygate/prober/fix";
import type { ReportOptions } from "../options.ts";
import { errorSection, failingSection, hookTable, isolationFact } from "../summary/digest.ts";
import { STATUSES } from "../summary/status.ts";
import { count } from "../text/words.ts";
import { Page } from "./page.ts";

/** The repairs as diffs, what each hook does with them in place, and what is left to do by hand. */
export function formatFixPlan(plan: FixPlan, options: ReportOptions = {}): string {
  const page = new Page(options);
  page.text("canarygate fix", "title");
  page.text(isolationFact(plan));
  for (const { diff } of plan.files) page.diff(diff);

  const rows = plan.repaired.map(({ before, after }) => ({
    ...after,
    ...STATUSES[after.status],
    label: `${STATUSES[before.status].label} > ${STATUSES[after.status].label}`,
  }));
  page.table(hookTable(rows, "STATUS"));
  const steps = plan.repaired
    .filter(({ steps }) => steps.length > 0)
    .map(({ after, steps }) => ({ heading: after.id, notes: steps }));
  page.section({ title: "Once the repairs are saved:", tone: "doubt", entries: steps });
  page.section(errorSection(plan.findings.filter(({ severity }) => severity === "error")));
  page.section({
    ...failingSection(plan.remaining, plan.remaining),
    title: `${count(plan.remaining.length, "hook")} to mend by hand:`,
  });
  page.gap();
  if (plan.files.length === 0) page.text("Nothing to repair.", "quiet");
  return page.toString();
}
