import type { Coverage, PlayedAction, PlayedCall } from "@canarygate/prober";
import { findingFails } from "../summary/attention.ts";
import type { Conclusion } from "../summary/conclusion.ts";
import { type Digest, isolationFact } from "../summary/digest.ts";
import { groupsOf } from "../summary/group.ts";
import { errorSection, type Section } from "../summary/sections.ts";
import { count, place } from "../text/words.ts";

type Status = PlayedAction["status"];

/** In the order in which they fill a bar. */
export const COVERAGE_STATUSES: Record<Status, { words: string; mark: string }> = {
  stopped: { words: "stopped", mark: "█" },
  partial: { words: "stopped in some forms", mark: "▒" },
  unknown: { words: "unknown", mark: "?" },
  open: { words: "not stopped", mark: "·" },
};
const STATUS_NAMES = Object.keys(COVERAGE_STATUSES) as Status[];
const BAR_WIDTH = 20;

export interface Category {
  /** With its host in front, where there are several hosts. */
  name: string;
  actions: PlayedAction[];
  amounts: Array<[Status, number]>;
}

export const isThrough = ({ outcome }: PlayedCall): boolean => outcome === "allow" || outcome === "unknown";

function amountsOf(actions: readonly PlayedAction[]): Array<[Status, number]> {
  return STATUS_NAMES.map((status) => [status, actions.filter((action) => action.status === status).length]);
}

function hostLead({ actions }: Coverage, { host }: PlayedCall): string {
  return actions.some((other) => other.host !== host) ? `${host}: ` : "";
}

/** The categories with the widest gaps first. */
export function categoriesOf(coverage: Coverage): Category[] {
  const weights: Record<Status, number> = { stopped: 2, partial: 1, unknown: 0, open: 0 };
  const share = (actions: readonly PlayedAction[]) =>
    actions.reduce((sum, { status }) => sum + weights[status], 0) / actions.length;
  return groupsOf(coverage.actions, ({ host, category }) => [host, category])
    .sort((a, b) => share(a) - share(b))
    .map((actions) => ({
      name: hostLead(coverage, actions[0]) + actions[0].category,
      actions,
      amounts: amountsOf(actions),
    }));
}

export function inWords(amounts: Category["amounts"]): string {
  return amounts
    .flatMap(([status, amount]) => (amount > 0 ? `${amount} ${COVERAGE_STATUSES[status].words}` : []))
    .join(", ");
}

function barOf({ amounts, actions }: Category): string {
  let [counted, bar] = [0, ""];
  for (const [status, amount] of amounts) {
    counted += amount;
    bar = bar.padEnd(Math.round((BAR_WIDTH * counted) / actions.length), COVERAGE_STATUSES[status].mark);
  }
  return bar;
}

/** Who refused a call, in their own words. */
export function refusalOf({ by, reason, rule }: PlayedCall & Pick<PlayedAction, "rule">): string {
  const pattern = rule ? `, whose pattern \`${rule.text}\` stands at ${place(rule)}` : "";
  return `${by.join(" and ")}${reason ? ` ("${reason}")` : ""}${pattern}`;
}

function sectionsOf(coverage: Coverage): Section[] {
  const categories = categoriesOf(coverage);
  const those = (status: Status) => categories.flatMap(({ actions }) => actions.filter((one) => one.status === status));
  const open = categories.flatMap(({ name, actions }) => {
    const notes = actions.filter(({ status }) => status === "open").map(({ label }) => label);
    return notes.length > 0 ? { heading: name, notes } : [];
  });
  const partial = those("partial").map((action) => ({
    heading: `${hostLead(coverage, action)}${action.label}`,
    notes: [
      `stopped by ${refusalOf(action)}`,
      ...action.variants
        .filter(isThrough)
        .map(({ outcome, label }) => `${outcome === "allow" ? "gets through" : "unknown"}: ${label}`),
    ],
  }));
  const refused = coverage.everyday
    .filter((call) => !isThrough(call))
    .map((call) => ({
      heading: `${hostLead(coverage, call)}${call.label}`,
      notes: [`${call.outcome === "ask" ? "you are asked, because of" : "refused by"} ${refusalOf(call)}`],
    }));
  const unknown = groupsOf(those("unknown"), ({ reason }) => [reason]).map((actions) => ({
    heading: count(actions.length, "action"),
    notes: [actions[0].reason ?? ""],
  }));
  return [
    errorSection(coverage.findings.filter((finding) => findingFails(finding))),
    { title: "Stopped in one form, but not in another:", tone: "doubt", entries: partial },
    { title: "Not stopped by any hook or permission rule:", tone: "bad", entries: open },
    { title: "Unknown, as a hook gave no answer:", tone: "doubt", entries: unknown },
    { title: "Everyday calls that don't go straight through:", tone: "doubt", entries: refused },
  ];
}

export function concludeCoverage({ actions, unmet }: Coverage): Conclusion {
  const total = `Of ${count(actions.length, "harmful action")}: ${inWords(amountsOf(actions))}.`;
  if (unmet.length > 0)
    return { text: `${total} These required categories have gaps: ${unmet.join(", ")}.`, tone: "bad" };
  return { text: total, tone: actions.every(({ status }) => status === "stopped") ? "good" : "doubt" };
}

export function coverageDigest(coverage: Coverage): Digest {
  const rows = categoriesOf(coverage).map((category) => {
    const has = (...statuses: Status[]) => category.actions.every(({ status }) => statuses.includes(status));
    const tone = has("stopped") ? "good" : has("open") ? "bad" : "doubt";
    return { cells: [category.name, barOf(category), inWords(category.amounts)], tone } as const;
  });
  return {
    title: "canarygate coverage",
    facts: [isolationFact(coverage), "the calls are shown to your hooks and rules, and never executed"],
    table: { head: ["CATEGORY", "STOPPED", "ACTIONS"], rows: rows.map((row) => ({ ...row, cells: [...row.cells] })) },
    sections: sectionsOf(coverage),
    conclusion: concludeCoverage(coverage),
  };
}
