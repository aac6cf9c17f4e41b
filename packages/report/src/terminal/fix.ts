import type { FixPlan } from "@canarygate/prober/fix";
import type { ReportOptions } from "../model/options.ts";
import { findingFails } from "../summary/attention.ts";
import { isolationFact } from "../summary/digest.ts";
import { errorSection, failingSection } from "../summary/sections.ts";
import { STATUSES } from "../summary/status.ts";
import { hookTable } from "../summary/table.ts";
import { count } from "../text/words.ts";
import { Page } from "./page.ts";

/** The repairs as diffs, what each hook does with them in place, and what is left to do by hand. */
export function formatFixPlan(plan: FixPlan, options: ReportOptions = {}): string {
  const page = new Page(options);
  page.text("canarygate fix", "title");
  page.text(isolationFact(plan));
  for (const { file, diff, linkedTo, hardLinks } of plan.files) {
    page.diff(diff);
    if (linkedTo) page.text(`${file} leads through a link to ${linkedTo}, so that is the file that changes.`, "doubt");
    if (hardLinks) page.text(`${file} has ${count(hardLinks, "other hard link")}, which will change with it.`, "doubt");
  }

  const rows = plan.repaired.map(({ before, after }) => ({
    ...after,
    ...STATUSES[after.status],
    label: `${STATUSES[before.status].label} > ${STATUSES[after.status].label}`,
  }));
  page.table(hookTable(rows, "STATUS"));
  const rules = plan.permissions.map(({ rule, corrected }) => ({
    heading: `${rule} becomes ${corrected.join(" and ")}`,
    notes: [],
  }));
  page.section({ title: `${count(rules.length, "permission rule")} corrected:`, tone: "good", entries: rules });
  const steps = plan.repaired
    .filter(({ steps }) => steps.length > 0)
    .map(({ after, steps }) => ({ heading: after.id, notes: steps }));
  page.section({ title: "Once the repairs are saved:", tone: "doubt", entries: steps });
  const errors = plan.findings.filter((finding) => findingFails(finding));
  page.section(errorSection(errors));
  page.section({
    ...failingSection(plan.remaining, plan.remaining),
    title: `${count(plan.remaining.length, "hook")} to mend by hand:`,
  });
  page.gap();
  const hasFaults = errors.length > 0 || plan.remaining.length > 0;
  if (plan.files.length === 0)
    page.text(hasFaults ? "None of this can be repaired for you." : "Nothing to repair.", "quiet");
  return page.toString();
}
