import { relative } from "node:path";
import { readFile, writeFile } from "@canarygate/config";
import { isWithin } from "@canarygate/files";
import { structuredPatch } from "diff";
import { AuditError } from "../audit-error.ts";
import type { Pending } from "./pending.ts";
import type { FileRepair, FixPlan } from "./plan.ts";

const CONTEXT_LINES = 2;

export function describeFiles(pending: Pending, cwd: string): FileRepair[] {
  return Object.entries(pending).map(([path, { text: after, executable }]) => {
    const file = isWithin(cwd, path) ? relative(cwd, path) : path;
    const text = after === undefined ? undefined : { before: savedText(path) ?? "", after };
    const mode = executable ? ["old mode 100644", "new mode 100755"] : [];
    const hunks = text
      ? structuredPatch(file, file, text.before, text.after, "", "", { context: CONTEXT_LINES }).hunks
      : [];
    const lines = hunks.flatMap((hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
      ...hunk.lines,
    ]);
    const diff = [
      `diff --git a/${file} b/${file}`,
      ...mode,
      ...(text ? [`--- a/${file}`, `+++ b/${file}`] : []),
      ...lines,
      "",
    ].join("\n");
    return { path, file, ...(text && { text }), ...(executable && { executable }), diff };
  });
}

/** Saves a plan's repairs, each file atomically. It saves none if a file has changed since the plan was made. */
export function applyFixes({ files }: FixPlan): void {
  const stale = files.find(({ path, text }) => text && savedText(path) !== text.before);
  if (stale)
    throw new AuditError(
      `${stale.file} has changed since its repair was tried, so nothing was written. Run fix again.`,
    );
  for (const [index, { path, file, text, executable }] of files.entries()) {
    try {
      writeFile(path, { text: text?.after, executable });
    } catch (error) {
      const saved = files.slice(0, index).map((done) => done.file);
      throw new AuditError(
        `Can't write ${file}: ${(error as Error).message}. ${saved.length > 0 ? `Saved so far: ${saved.join(", ")}.` : "Nothing was written."}`,
      );
    }
  }
}

function savedText(path: string): string | undefined {
  const content = readFile(path);
  return content.status === "read" ? content.text : undefined;
}
