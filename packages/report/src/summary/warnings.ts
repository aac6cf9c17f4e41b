import type { Finding } from "@canarygate/findings";
import type { ReportOptions } from "../model/options.ts";
import { count, place, someOf } from "../text/words.ts";
import { groupsOf } from "./group.ts";

/** One entry of a list: a heading, and labelled lines under it. */
export interface Entry {
  heading: string;
  notes: string[];
  /** A shell command that shows it. */
  rerun?: string;
}

export interface Warning {
  finding: Finding;
  /** Absent for a finding of no single hook. */
  hookId?: string;
}

/** A code with more wordings than this is shown once, with one of them as an example. */
const MAX_WORDINGS = 2;

export function describe(finding: Finding): string {
  return `${finding.message} [${finding.code}]`;
}

function whereOf(warnings: readonly Warning[]): string[] {
  const ids = [...new Set(warnings.flatMap(({ hookId }) => hookId ?? []))];
  const places = [...new Set(warnings.map(({ finding }) => place(finding)))];
  if (ids.length > 1) return [`in ${count(ids.length, "hook")}: ${someOf(ids)}`];
  return [[...ids.map((id) => `in ${id}`), `at ${someOf(places)}`].join(" ")];
}

/** One entry for each cause, however many hooks share it. */
export function warningEntries(warnings: readonly Warning[], options: ReportOptions): Entry[] {
  return groupsOf(warnings, ({ finding, hookId }) => [finding.code, hookId === undefined]).flatMap((sameCode) => {
    const wordings = groupsOf(sameCode, ({ finding }) => [finding.message, finding.fix]);
    const shared = new Set(sameCode.map(({ hookId }) => hookId)).size > MAX_WORDINGS;
    if (!shared || wordings.length <= MAX_WORDINGS) {
      return wordings.map((same) => ({
        heading: describe(same[0].finding),
        notes: [...whereOf(same), `fix: ${same[0].finding.fix}`],
      }));
    }
    const [{ finding }] = sameCode;
    const title = options.rules?.[finding.code]?.title;
    return {
      heading: title ? `${title} [${finding.code}]` : finding.code,
      notes: [...whereOf(sameCode), `for example, at ${place(finding)}: ${finding.message}`, `fix: ${finding.fix}`],
    };
  });
}
