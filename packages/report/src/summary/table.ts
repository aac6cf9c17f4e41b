import type { Tone } from "./status.ts";

export interface Table {
  head: string[];
  /** The last cell but one is a status, in this tone. */
  rows: Array<{ cells: string[]; tone: Tone }>;
}

/** A table of hooks, with a column for the host only where there are several. */
export function hookTable(
  rows: ReadonlyArray<{ id: string; host: string; label: string; tone: Tone; evidence: string }>,
  labelHead: string,
): Table {
  const severalHosts = new Set(rows.map((row) => row.host)).size > 1;
  const host = (name: string) => (severalHosts ? [name] : []);
  return {
    head: ["HOOK", ...host("HOST"), labelHead, "EVIDENCE"],
    rows: rows.map((row) => ({ cells: [row.id, ...host(row.host), row.label, row.evidence], tone: row.tone })),
  };
}
