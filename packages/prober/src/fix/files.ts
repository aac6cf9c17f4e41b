import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import { readFile, writeFile } from "@canarygate/config";
import { isWithin, realPath } from "@canarygate/files";
import { AuditError } from "@canarygate/search";
import { diffWordsWithSpace, structuredPatch } from "diff";
import type { Originals, Pending } from "./pending.ts";
import type { FileRepair, FixPlan, Splice } from "./plan.ts";

const CONTEXT_LINES = 2;

export function describeFiles(pending: Pending, originals: Originals, cwd: string): FileRepair[] {
  return Object.entries(pending).map(([path, { text: after, executable }]) => {
    const file = isWithin(cwd, path) ? relative(cwd, path) : path;
    const before = originals.get(path) ?? "";
    const real = realPath(path);
    const names = statSync(path, { throwIfNoEntry: false })?.nlink ?? 1;
    const diff = [
      `diff --git a/${file} b/${file}`,
      ...(executable ? ["old mode 100644", "new mode 100755"] : []),
      ...(after === undefined ? [] : patchLines(file, before, after)),
      "",
    ].join("\n");
    return {
      path,
      file,
      ...(real !== (isWithin(cwd, path) ? resolve(realPath(cwd), file) : path) && { linkedTo: real }),
      ...(names > 1 && { hardLinks: names - 1 }),
      ...(after !== undefined && {
        text: { before, after, digest: digestOf(before), splices: splicesOf(before, after) },
      }),
      ...(executable && { executable }),
      diff,
    };
  });
}

function patchLines(file: string, before: string, after: string): string[] {
  const { hunks } = structuredPatch(file, file, before, after, "", "", { context: CONTEXT_LINES });
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return [`--- a/${file}`, `+++ b/${file}`, ...lines];
}

/** A plan gets printed and stored, so it holds only the words that change, and not the file with its secrets. */
function splicesOf(before: string, after: string): Splice[] {
  let at = 0;
  return diffWordsWithSpace(before, after).flatMap(({ added, removed, value }): Splice[] => {
    const start = at;
    if (!added) at += value.length;
    return added || removed ? [{ start, end: at, insert: added ? value : "" }] : [];
  });
}

function spliced(text: string, splices: readonly Splice[]): string {
  const parts = splices.map(({ start, insert }, index) => text.slice(splices[index - 1]?.end ?? 0, start) + insert);
  return parts.join("") + text.slice(splices.at(-1)?.end ?? 0);
}

/** Saves a plan's repairs. It saves none if a file has changed since it was first read for the plan. */
export function applyFixes({ files }: FixPlan): void {
  const changes = files.map(({ path, file, text, executable }) => {
    const content = text && readFile(path);
    const saved = content?.status === "read" ? content.text : "";
    if (text && digestOf(saved) !== text.digest) {
      throw new AuditError(`${file} has changed since its repair was tried, so nothing was written. Run fix again.`);
    }
    return { path, file, change: { text: text && spliced(saved, text.splices), executable } };
  });
  for (const [index, { path, file, change }] of changes.entries()) {
    try {
      writeFile(path, change);
    } catch (error) {
      const saved = files.slice(0, index).map((done) => done.file);
      throw new AuditError(
        `Can't write ${file}: ${(error as Error).message}. ${saved.length > 0 ? `Saved so far: ${saved.join(", ")}.` : "Nothing was written."}`,
      );
    }
  }
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
