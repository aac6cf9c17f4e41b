import type { Applied, GuardCheck } from "@canarygate/guard";
import type { TerminalOptions } from "../model/options.ts";
import { hookTable } from "../summary/table.ts";
import { Page } from "../terminal/page.ts";

export function formatGuardChanges({ action, files, notes }: Applied, options: TerminalOptions = {}): string {
  const page = new Page(options);
  if (action === "remove" && files.length === 0) page.text("The guard has no entries here, so nothing was changed.");
  for (const { change, file } of files) page.text(file, "plain", `${change} `);
  for (const note of notes) page.text(note, "doubt", "note: ");
  return page.toString();
}

export function formatGuardCheck({ hooks, trust }: GuardCheck, options: TerminalOptions = {}): string {
  const page = new Page(options);
  page.text("canarygate guard check", "title");
  const rows = hooks.map(({ event, host, works, evidence }) => ({
    id: event,
    host,
    evidence,
    ...(works ? { label: "OK", tone: "good" as const } : { label: "BROKEN", tone: "bad" as const }),
  }));
  page.table(hookTable(rows, "STATUS"));
  const entries = trust.map(({ host, step }) => ({ heading: host, notes: [step] }));
  page.section({ title: "Still to do:", tone: "doubt", entries });
  page.gap();
  const waiting = trust.flatMap(({ host, required }) => (required ? host : [])).join(" and ");
  if (hooks.length === 0) page.text("The guard is not installed here. Run `canarygate guard init`.", "bad");
  else if (hooks.some(({ works }) => !works)) page.text("The guard is not fully working.", "bad");
  else if (waiting) page.text(`The guard works, but is off in ${waiting} until you trust it.`, "doubt");
  else page.text("The guard works.", "good");
  return page.toString();
}
