import type { FileChange } from "../model/change.ts";
import { fileName } from "../text/paths.ts";
import { type Outline, outline } from "./outline.ts";
import { testFileAt } from "./test-files.ts";

/** A changed test file, with its tests on both sides. */
export interface Revision {
  change: FileChange;
  before: Outline;
  after: Outline;
}

export function revisionsOf(changes: readonly FileChange[]): Revision[] {
  const files = changes.flatMap((change) => {
    const file = change.before === change.after ? undefined : testFileAt(change.path);
    return file ? [{ change, ...file }] : [];
  });
  const deleted = new Set(
    files.filter((file) => file.named && isDeleted(file.change)).map((file) => file.change.before),
  );
  return files.flatMap(({ change, language, named }) => {
    // A file that is renamed out of the runner's sight is as good as deleted.
    if (!named && language.alsoIn !== "any-file" && !change.before && deleted.has(change.after)) return [];
    // Most sources that could hold tests hold none.
    if (!named && language.alsoIn === "any-file" && !`${change.before}${change.after}`.includes("test")) return [];
    const before = outline(change.before ?? "", language);
    const after = outline(change.after ?? "", language);
    if (named && before.cases.length + after.cases.length === 0) {
      for (const side of [before, after]) addScriptCase(side, change.path);
    }
    return [{ change, before, after }];
  });
}

export function isDeleted(change: FileChange): boolean {
  return change.after === undefined;
}

/** A test file that asserts without declaring cases, as a plain script does, counts as one case. */
function addScriptCase({ cases, uncommented }: Outline, path: string): void {
  const name = fileName(path);
  const isHelper = name === "conftest.py" || name === "test.py";
  if (!isHelper && /\b(?:assert|expect(?:Type\w{0,8})?[(<])/i.test(uncommented)) {
    cases.push({ name, line: 1, start: 0, nameEnd: 0, end: uncommented.length, body: uncommented, isParent: true });
  }
}
