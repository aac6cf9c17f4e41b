import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { readFile, writeFile } from "@canarygate/config";
import { realPath } from "@canarygate/files";
import { relativePath } from "@canarygate/findings";
import { AuditError, applyEdits } from "@canarygate/launch";
import type { TextEdit } from "@canarygate/scanner";
import { createTwoFilesPatch, diffWordsWithSpace, FILE_HEADERS_ONLY } from "diff";
import type { Draft } from "./draft.ts";
import type { FileRepair, FixPlan } from "./plan.ts";

const PATCH = { context: 2, headerOptions: FILE_HEADERS_ONLY };

export function describeFiles(
  { pending, originals }: Draft,
  cwd: string,
  redact: (text: string) => string,
): FileRepair[] {
  return Object.entries(pending).map(([path, { text: after, executable }]) => {
    const file = relativePath(path, cwd);
    const before = originals.get(path) ?? "";
    const real = realPath(path);
    const names = statSync(path, { throwIfNoEntry: false })?.nlink ?? 1;
    const mode = executable ? "old mode 100644\nnew mode 100755\n" : "";
    const patch =
      after === undefined
        ? ""
        : createTwoFilesPatch(`a/${file}`, `b/${file}`, before, after, undefined, undefined, PATCH);
    return {
      path,
      file,
      ...(real !== resolve(realPath(cwd), file) && { linkedTo: real }),
      ...(names > 1 && { hardLinks: names - 1 }),
      ...(after !== undefined && {
        text: {
          before: redact(before),
          after: redact(after),
          digest: digestOf(before),
          splices: splicesOf(before, after),
        },
      }),
      ...(executable && { executable }),
      diff: redact(`diff --git a/${file} b/${file}\n${mode}${patch}`),
    };
  });
}

/** A plan gets printed and stored, so it holds only the words that change, and not the file with its secrets. */
function splicesOf(before: string, after: string): TextEdit[] {
  let at = 0;
  return diffWordsWithSpace(before, after).flatMap(({ added, removed, value }): TextEdit[] => {
    const start = at;
    if (!added) at += value.length;
    return added || removed ? [{ kind: "text", start, end: at, text: added ? value : "" }] : [];
  });
}

/** Saves a plan's repairs. It saves none if a file has changed since it was first read for the plan. */
export function applyFixes({ files }: FixPlan): void {
  const changes = files.map(({ path, file, text, executable }) => {
    const content = text && readFile(path);
    const saved = content?.status === "read" ? content.text : "";
    if (text && digestOf(saved) !== text.digest) {
      throw new AuditError(`${file} has changed since its repair was tried, so nothing was written. Run fix again.`);
    }
    return { path, file, change: { text: text && applyEdits(saved, text.splices), executable } };
  });
  for (const [index, { path, file, change }] of changes.entries()) {
    try {
      writeFile(path, change);
    } catch (error) {
      const saved = files
        .slice(0, index)
        .map((done) => done.file)
        .join(", ");
      const state = saved ? `Saved so far: ${saved}.` : "Nothing was written.";
      throw new AuditError(`Can't write ${file}: ${(error as Error).message}. ${state}`);
    }
  }
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
