import type { Finding } from "@canarygate/findings";
import type { ReportedHook, ReportOptions } from "../model/options.ts";
import { count, place, someOf } from "../text/words.ts";
import { causesOf } from "./attention.ts";
import { groupsOf, identityOf } from "./group.ts";
import { INVESTIGATE, statusWords, type Tone } from "./status.ts";
import { describe, type Entry, type Warning, warningEntries } from "./warnings.ts";

export interface Section {
  title: string;
  tone: Tone;
  entries: Entry[];
}

export function errorSection(findings: readonly Finding[]): Section {
  const entries = groupsOf(findings, identityOf).map(([finding]) => ({
    heading: place(finding),
    notes: [describe(finding), `fix: ${finding.fix}`],
  }));
  return { title: `${count(entries.length, "error")}:`, tone: "bad", entries };
}

export function warningSection(warnings: readonly Warning[], options: ReportOptions): Section {
  const entries = warningEntries(warnings, options);
  return { title: `${count(entries.length, "warning")}:`, tone: "doubt", entries };
}

export function openCauses(hook: ReportedHook): Finding[] {
  return causesOf(hook).filter((finding) => !finding.accepted);
}

/** Hooks that fail for the same reasons, such as those of one rejected file, share an entry. */
export function failingSection(failing: readonly ReportedHook[], all: readonly ReportedHook[]): Section {
  const groups = groupsOf(failing, (hook) => {
    const causes = openCauses(hook).map(identityOf);
    return [hook.status, hook.host, causes.length > 0 ? causes : hook.id];
  });
  const entries = groups.map((hooks): Entry => {
    const [hook] = hooks;
    const causes = openCauses(hook);
    const where = place(causes[0] ?? hook);
    const notes = causes.flatMap((finding) => [
      place(finding) === where ? describe(finding) : `${place(finding)}: ${describe(finding)}`,
      `fix: ${finding.fix}`,
    ]);
    return {
      heading: `${someOf(hooks.map(({ id }) => id))} [${statusWords(hook).tag}]  ${where}`,
      notes: notes.length > 0 ? notes : [`fix: ${INVESTIGATE}`],
      // A probe prints the command after its launches.
      rerun: hook.attempts ? undefined : hook.proof?.rerun,
    };
  });
  const total = all.filter((hook) => hook.status !== "observer" || failing.includes(hook)).length;
  return { title: `${failing.length} of ${total} gate(s) need attention:`, tone: "bad", entries };
}
