import { type PendingFile, readFile, renameKey, setValue } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import { commandKeys } from "@canarygate/hosts";
import type { Inspection, Repair, TextEdit } from "@canarygate/scanner";
import { applyEdits } from "@canarygate/search";

export type Pending = Record<string, PendingFile>;

/** Each file's text when it was first read for a plan. Repairs are made on that, so an edit saved meanwhile is noticed. */
export type Originals = Map<string, string>;

/** Adds the files of a fresh inspection that aren't known yet. */
export function remember(originals: Originals, { files, hooks }: Inspection): void {
  for (const { file } of [...files, ...hooks.flatMap(({ reading }) => reading.sources)]) {
    const content = file === undefined || originals.has(file) ? undefined : readFile(file);
    if (file !== undefined && content?.status === "read") originals.set(file, content.text);
  }
}

/** `pending` with these repairs of one hook made too. A repair that can't be written into its file is left out. */
export function withRepairs(pending: Pending, originals: Originals, hook: Hook, repairs: readonly Repair[]): Pending {
  const next = { ...pending };
  const rewrite = (file: string, edit: (text: string) => string) => {
    const content = next[file]?.text ?? originals.get(file);
    // Bytes that aren't valid text would not survive being written back.
    if (content === undefined || content.includes("\uFFFD")) return;
    try {
      const text = edit(content);
      if (text !== content) next[file] = { ...next[file], text };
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
  for (const key of editsOf(undefined).length > 0 ? commandKeys(hook) : []) {
    rewrite(hook.file, (text) =>
      setValue(settings(text), `${hook.pointer}/${key}`, applyEdits(hook.command, editsOf(undefined))),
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
