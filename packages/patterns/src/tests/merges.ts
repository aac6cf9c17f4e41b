import type { TestCase } from "./cases.ts";
import { essence, type Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";
import { Tally } from "./tally.ts";

/** How much of a case must turn up elsewhere for it to count as living on there. */
const SURVIVING_SHARE = 0.7;

/** Tells whether a missing case lives on: its statements in another case, or its values as a row of a table. */
export function mergeDetector(revisions: readonly Revision[], origins: Origins): (missing: TestCase) => boolean {
  const cases = revisions.flatMap(({ after }) => after.cases);
  const oldStatements = [...origins.values()].flatMap(statementsOf);
  const statements = new Set(surplus(cases.flatMap(statementsOf), oldStatements).map(essence));
  const tableText = revisions.flatMap((revision) => tableLines(revision, origins)).join("\n");
  const values = new Set(literalsOf(tableText));
  const words = new Set(wordsOf(tableText));
  return (missing) => {
    if (shareIn(statementsOf(missing).map(essence), statements) >= SURVIVING_SHARE) return true;
    if (missing.name !== "" && values.has(essence(missing.name))) return true;
    const literals = literalsOf(missing.body);
    if (shareIn(literals, values) >= SURVIVING_SHARE) return true;
    // Rows may differ in a class or a flag rather than in a literal.
    const keepsSomeValues = literals.length === 0 || shareIn(literals, values) >= 0.5;
    return keepsSomeValues && shareIn(wordsOf(statementsOf(missing).join("\n")), words) >= SURVIVING_SHARE;
  };
}

/** The lines added to a file that has a table and, if a table is among them, the cases that changed with it. */
function tableLines({ before, after }: Revision, origins: Origins): string[] {
  if (!hasTable(after.uncommented)) return [];
  const added = surplus(linesOf(after.uncommented), linesOf(before.uncommented));
  if (!added.some(hasTable)) return added;
  const changed = after.cases.filter((testCase) => testCase.body !== origins.get(testCase)?.body);
  return [...added, ...changed.map(({ body }) => body)];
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
  return [...new Set(source.match(/"[^"\n]{0,200}"|'[^'\n]{0,200}'|\b\d[\d.]{0,20}/g))].map(essence);
}

function wordsOf(source: string): string[] {
  return [...new Set(source.match(/\b(?!self\b|this\b)\w+/g))];
}

/** The lines that remain when each old line has cancelled one like it. */
function surplus(lines: string[], oldLines: string[]): string[] {
  const old = new Tally<string>();
  for (const line of oldLines) old.add(essence(line));
  return lines.filter((line) => !old.take(essence(line)));
}

function shareIn(parts: string[], pool: ReadonlySet<string>): number {
  return parts.filter((part) => pool.has(part)).length / (parts.length || 1);
}
