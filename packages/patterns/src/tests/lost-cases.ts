import type { TestCase } from "./cases.ts";
import type { Masked } from "./mask.ts";
import { mergeDetector } from "./merges.ts";
import { essence, type Origins } from "./pairing.ts";
import type { Revision } from "./revision.ts";

const MAX_DECLARATION_LENGTH = 1000;

/** For each revision, the cases that are gone or hollow: not renamed, moved, rewritten or merged into another. */
export function lostCases(revisions: readonly Revision[], origins: Origins): TestCase[][] {
  const paired = new Set(origins.values());
  const hollowed = new Set([...origins].filter(([now, old]) => isHollow(now) && !isHollow(old)).map(([, old]) => old));
  const newCases = newCaseCounter(revisions, origins);
  let isMerged: ((missing: TestCase) => boolean) | undefined;
  return revisions.map((revision) => {
    const missing = missingCases(revision, paired);
    const gone = new Set(missing.length > 0 ? commentedOut(missing, revision) : []);
    // As many new cases as missing ones is what a rewrite looks like.
    if (missing.length > newCases(revision)) {
      isMerged ??= mergeDetector(revisions, origins);
      for (const testCase of missing) if (!isMerged(testCase)) gone.add(testCase);
    }
    return revision.before.cases.filter((testCase) => gone.has(testCase) || hollowed.has(testCase));
  });
}

/** Nobody misses a case that never ran, or an exact copy of one that stays. */
function missingCases({ before, after }: Revision, paired: ReadonlySet<TestCase>): TestCase[] {
  const skips = before.markers.filter(({ focuses, conditional, shared }) => !focuses && !conditional && !shared);
  const dormant = new Set(skips.filter(({ text }) => !/fail/i.test(text)).map(({ owner }) => owner));
  const unpaired = before.cases.filter((testCase) => !paired.has(testCase) && !dormant.has(testCase));
  if (unpaired.length === 0) return [];
  const staying = new Set(after.cases.map(({ name, body }) => name + essence(body)));
  return unpaired.filter(({ name, body }) => !staying.has(name + essence(body)));
}

/** Counts the new cases in a file, and in the files to which some of its cases moved. */
function newCaseCounter(revisions: readonly Revision[], origins: Origins): (revision: Revision) => number {
  const homes = new Map<TestCase, Revision>();
  const counts = new Map<Revision, number>();
  for (const revision of revisions) {
    for (const testCase of revision.after.cases) {
      const origin = origins.get(testCase);
      if (origin) homes.set(origin, revision);
      else if (!isHollow(testCase)) counts.set(revision, (counts.get(revision) ?? 0) + 1);
    }
  }
  return (revision) => {
    const heirs = new Set([revision, ...revision.before.cases.flatMap((testCase) => homes.get(testCase) ?? [])]);
    return [...heirs].reduce((sum, heir) => sum + (counts.get(heir) ?? 0), 0);
  };
}

/** Whether its block opens and holds nothing. */
function isHollow({ body, isParent }: TestCase): boolean {
  const block = /^[^\n]{0,200}?(?:\{|\n\s*\{|:(?=\s*\n)|\bdo\b)(.*)$/s.exec(body)?.[1];
  return !isParent && block !== undefined && !/\b(?!pass\b|return\b)\w/.test(block);
}

/** The cases whose declaration is still there, as a comment or inside a long string. */
function commentedOut(missing: readonly TestCase[], { change, before, after }: Revision): TestCase[] {
  const bare = (line: string) => essence(line.replace(/^[\s/#*]+/, ""));
  const comments = (text: string, masked: Masked) => {
    const [visible, code] = [masked.uncommented.split("\n"), masked.code.split("\n")];
    const isLive = (line: string, index: number) => line === "" || (line === visible[index] && code[index]?.trim());
    return new Set(text.split("\n").flatMap((line, index) => (isLive(line, index) ? [] : bare(line))));
  };
  const old = comments(change.before ?? "", before);
  const current = comments(change.after ?? "", after);
  const lines = before.uncommented.split("\n");
  return missing.filter(({ line, start, nameEnd }) => {
    const named = lines[line + before.uncommented.slice(start, nameEnd).split("\n").length - 2] ?? "";
    const declaration = named.length > MAX_DECLARATION_LENGTH ? "" : bare(named);
    return declaration !== "" && current.has(declaration) && !old.has(declaration);
  });
}
