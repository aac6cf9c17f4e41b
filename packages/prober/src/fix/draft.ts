import { type Draft as Document, type PendingFile, readFile, renameKey, setValue } from "@canarygate/config";
import { commandKeys, type Hook } from "@canarygate/hosts";
import { applyEdits } from "@canarygate/launch";
import { type Inspection, inspect, type Repair, type ScanOptions } from "@canarygate/scanner";

/** The user's files with repairs that are not saved yet. A further repair makes a new draft. */
export class Draft {
  constructor(
    readonly pending: Readonly<Record<string, PendingFile>> = {},
    /** Each file's text when it was first read. Repairs are made on that, so an edit saved meanwhile is noticed. */
    readonly originals: Map<string, string> = new Map(),
  ) {}

  inspect(options: ScanOptions): Inspection {
    const inspection = inspect({ ...options, pending: this.pending });
    for (const { file } of [...inspection.files, ...inspection.hooks.flatMap(({ reading }) => reading.sources)]) {
      const content = file && !this.originals.has(file) && readFile(file);
      if (content && content.status === "read") this.originals.set(file, content.text);
    }
    return inspection;
  }

  changedSince({ pending }: Draft): string[] {
    return Object.keys(this.pending).filter((file) => this.pending[file] !== pending[file]);
  }

  /** An edit that can't be written into its file is left out. Its finding stays, with the fix to make by hand. */
  edited(file: string, edit: (document: Document) => string): Draft {
    const before = this.pending[file]?.text ?? this.originals.get(file);
    // Bytes that aren't valid text would not survive being written back.
    if (before === undefined || before.includes("\uFFFD")) return this;
    try {
      const text = edit({ file, text: before });
      return text === before ? this : this.#with(file, { text });
    } catch {
      return this;
    }
  }

  repaired(hook: Hook, repairs: readonly Repair[]): Draft {
    const edits = repairs.filter((repair) => repair.kind === "text");
    const editsOf = (file?: string) => edits.filter((edit) => edit.file === file);
    const command = applyEdits(hook.command, editsOf(undefined));
    let draft: Draft = this;
    // Offsets refer to the files as they were read, so they go before any change by pointer.
    for (const file of new Set(edits.flatMap(({ file }) => file ?? [])))
      draft = draft.edited(file, ({ text }) => applyEdits(text, editsOf(file)));
    for (const key of command === hook.command ? [] : commandKeys(hook))
      draft = draft.edited(hook.file, (settings) => setValue(settings, `${hook.pointer}/${key}`, command));
    // A new key changes the pointers below it, so it comes last.
    for (const repair of repairs.toSorted((a, b) => Number(a.kind === "rename") - Number(b.kind === "rename"))) {
      if (repair.kind === "executable" && !draft.pending[repair.file]?.executable)
        draft = draft.#with(repair.file, { executable: true });
      if (repair.kind === "setting")
        draft = draft.edited(hook.file, (file) => setValue(file, repair.pointer, repair.value));
      if (repair.kind === "rename")
        draft = draft.edited(hook.file, (file) => renameKey(file, repair.pointer, repair.key));
    }
    return draft;
  }

  #with(file: string, change: PendingFile): Draft {
    return new Draft({ ...this.pending, [file]: { ...this.pending[file], ...change } }, this.originals);
  }
}
