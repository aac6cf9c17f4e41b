import type { TestCase } from "./cases.ts";
import { essence } from "./pairing.ts";
import type { Revision } from "./revision.ts";
import { Tally } from "./tally.ts";

/** How much of a case must turn up elsewhere for it to count as living on there. */
const SURVIVING_SHARE = 0.7;

/** Tells whether a missing case lives on: its statements in another case, or its values as a row of a table. */
export function mergeDetector(
  revisions: readonly Revision[],
  paired: ReadonlySet<TestCase>,
): (missing: TestCase) => boolean {
  const cases = revisions.flatMap(({ after }) => after.cases);
  const statements = new Set(surplus(cases.flatMap(statementsOf), [...paired].flatMap(statementsOf)).map(essence));
  const tables = revisions.filter(({ after }) => hasTable(after.uncommented));
  const rows = tables.flatMap(({ before, after }) => surplus(linesOf(after.uncommented), linesOf(before.uncommented)));
  const values = new Set(rows.flatMap(literalsOf));
  return (missing) =>
    isMostlyIn(statementsOf(missing).map(essence), statements) ||
    (missing.name !== "" && values.has(essence(missing.name))) ||
    isMostlyIn([...new Set(literalsOf(missing.body))], values);
}

function hasTable(source: string): boolean {
  return /\.each\b|parametri[sz]e|\bfor(?:each|Each)?\b|Parameterized|Theory|TestCase\(|case\(|TEST_P|[dD]ataProvider|arguments:/.test(
    source,
  );
}

function linesOf(source: string): string[] {
  return source.split("\n").filter((line) => /\w/.test(line));
}

/** The first line of a body that has several is the rest of the signature. */
function statementsOf({ body }: TestCase): string[] {
  return linesOf(body.slice(body.trimEnd().indexOf("\n") + 1));
}

function literalsOf(source: string): string[] {
  return (source.match(/"[^"\n]{0,200}"|'[^'\n]{0,200}'|\b\d[\d.]{0,20}/g) ?? []).map(essence);
}

/** The lines that remain when each old line has cancelled one like it. */
function surplus(lines: string[], oldLines: string[]): string[] {
  const old = new Tally<string>();
  for (const line of oldLines) old.add(essence(line));
  return lines.filter((line) => !old.take(essence(line)));
}

function isMostlyIn(parts: string[], pool: ReadonlySet<string>): boolean {
  return parts.length > 0 && parts.filter((part) => pool.has(part)).length >= parts.length * SURVIVING_SHARE;
}
