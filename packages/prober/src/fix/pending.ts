import { type PendingFile, readFile, renameKey, setValue } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import type { Repair, TextEdit } from "@canarygate/scanner";
import { applyEdits } from "../text-edits.ts";

export type Pending = Record<string, PendingFile>;

/** `pending` with these repairs of one hook made too. A repair that can't be written into its file is left out. */
export function withRepairs(pending: Pending, hook: Hook, repairs: readonly Repair[]): Pending {
  const next = { ...pending };
  const rewrite = (file: string, edit: (text: string) => string) => {
    const content = readFile(file, { pending: next });
    // Bytes that aren't valid text would not survive being written back.
    if (content.status !== "read" || content.text.includes("\uFFFD")) return;
    try {
      const text = edit(content.text);
      if (text !== content.text) next[file] = { ...next[file], text };
    } catch {
      // Its finding stays, with the fix to make by hand.
    }
  };
  const edits = repairs.filter((repair): repair is TextEdit => repair.kind === "text");
  const editsOf = (file?: string) => edits.filter((edit) => edit.file === file);
  const settings = (text: string) => ({ file: hook.file, text });

  // Offsets refer to the files as they were read, so they go before any change by pointer.
  for (const file of new Set(edits.flatMap(({ file }) => file ?? [])))
    rewrite(file, (text) => applyEdits(text, editsOf(file)));
  if (editsOf(undefined).length > 0 && hook.handler.command === hook.command) {
    rewrite(hook.file, (text) =>
      setValue(settings(text), `${hook.pointer}/command`, applyEdits(hook.command, editsOf(undefined))),
    );
  }
  for (const repair of repairs) {
    if (repair.kind === "executable") next[repair.file] = { ...next[repair.file], executable: true };
    if (repair.kind === "setting") rewrite(hook.file, (text) => setValue(settings(text), repair.pointer, repair.value));
  }
  // A new key changes the pointers below it, so it comes last.
  for (const repair of repairs) {
    if (repair.kind === "rename") rewrite(hook.file, (text) => renameKey(settings(text), repair.pointer, repair.key));
  }
  return next;
}

export function changedFiles(before: Pending, after: Pending): string[] {
  return Object.keys(after).filter(
    (file) => after[file]?.text !== before[file]?.text || after[file]?.executable !== before[file]?.executable,
  );
}
