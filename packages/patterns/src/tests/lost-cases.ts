import type { TestCase } from "./outline.ts";
import { essence, type Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";

/** How much of a case must turn up in the added lines for it to count as living on there. */
const SURVIVING_SHARE = 0.7;

/** For each revision, the cases that are gone: not renamed, moved, rewritten or merged into another. */
export function lostCases(revisions: readonly Revision[], origins: Origins): TestCase[][] {
  const paired = new Set(origins.values());
  const unpaired = revisions.map(({ before }) => before.cases.filter((testCase) => !paired.has(testCase)));
  if (unpaired.every((cases) => cases.length === 0)) return unpaired;
  const added = addedText(revisions, unpaired.flat());
  return revisions.map((revision, index) => {
    const missing = unpaired[index] ?? [];
    const isCommentedOut = commentedOutIn(revision);
    const gone = missing.filter((testCase) => isCommentedOut(testCase) || !livesOn(testCase, added));
    const newCases = revision.after.cases.filter((testCase) => !origins.has(testCase)).length;
    // As many new cases as missing ones is what a rewrite looks like.
    return missing.length <= newCases ? gone.filter(isCommentedOut) : gone;
  });
}

function commentedOutIn({ change, after }: Revision): (testCase: TestCase) => boolean {
  const visible = after.uncommented.split("\n");
  const hidden = (change.after ?? "").split("\n").filter((line, index) => line !== visible[index]);
  const heads = new Set(hidden.map((line) => essence(line.replace(/^[\s/#*]+/, ""))));
  const lines = (change.before ?? "").split("\n");
  const oldComments = new Set(lines.map((line) => /^\s*[/#*]/.test(line) && essence(line.replace(/^[\s/#*]+/, ""))));
  return ({ line, head }) => {
    const declaration = essence(lines[line + head.split("\n").length - 2]?.slice(0, 1000) ?? "");
    return heads.has(declaration) && !oldComments.has(declaration) && head.length > 0;
  };
}

interface Added {
  lines: Set<string>;
  literals: Set<string>;
  hasTable: boolean;
}

function linesOf(source: string): string[] {
  return source
    .split("\n")
    .map(essence)
    .filter((line) => line.length > 3);
}

function literalsOf(source: string): string[] {
  return (source.match(/"[^"\n]{0,200}"|'[^'\n]{0,200}'|\b\d[\d.]{0,20}/g) ?? []).map(essence);
}

/** What the files hold now that they didn't hold before, apart from the missing cases. */
function addedText(revisions: readonly Revision[], missing: readonly TestCase[]): Added {
  const stock = new Map<string, number>();
  const count = (line: string, step: number) => stock.set(line, (stock.get(line) ?? 0) + step).get(line) ?? 0;
  for (const { before } of revisions) for (const line of linesOf(before.uncommented)) count(line, 1);
  for (const { body } of missing) for (const line of linesOf(body).slice(1)) count(line, -1);
  const lines = revisions
    .flatMap(({ after }) => after.uncommented.split("\n"))
    .filter((line) => essence(line).length > 3 && count(essence(line), -1) < 0);
  const table =
    /\.(?:each|for)\b|parametri[sz]e|subTest|\bfor(?:each|Each)?\b|Parameterized|Theory|TestCase\(|case\(|TEST_P|[dD]ataProvider|arguments:/;
  return {
    lines: new Set(lines.map(essence)),
    literals: new Set(lines.flatMap(literalsOf)),
    hasTable: revisions.some(({ after }) => table.test(after.uncommented)),
  };
}

/** Its statements are now part of another case, or its values a row of a table. */
function livesOn({ name, body }: TestCase, added: Added): boolean {
  const mostlyIn = (parts: string[], pool: Set<string>) =>
    parts.length > 0 && parts.filter((part) => pool.has(part)).length >= parts.length * SURVIVING_SHARE;
  if (mostlyIn(linesOf(body.slice(body.indexOf("\n") + 1)), added.lines)) return true;
  return (
    added.hasTable && (added.literals.has(essence(name)) || mostlyIn([...new Set(literalsOf(body))], added.literals))
  );
}
