import { resolve } from "node:path";
import type { FileEdit, Replacement, ToolAction } from "./event.ts";
import type { Json } from "./guard-host.ts";
import { fieldsOf, textOf } from "./payload.ts";

export function shellAction(command: unknown, folder: string): ToolAction | undefined {
  return typeof command === "string" ? { kind: "shell", command, folder } : undefined;
}

/** An edit of the one file at `path`, which may be relative to `cwd`. */
export function editAction(path: unknown, cwd: string, edit: (path: string) => FileEdit): ToolAction | undefined {
  return typeof path === "string" && path ? { kind: "edit", edits: [edit(resolve(cwd, path))] } : undefined;
}

export function writeAction(input: Json, cwd: string): ToolAction | undefined {
  const text = textOf(input.content);
  return text === undefined ? undefined : editAction(input.file_path, cwd, (path) => ({ kind: "write", path, text }));
}

/** `allField` is the host's name for "replace every occurrence". */
export function replaceAction(input: Json, cwd: string, allField: string): ToolAction | undefined {
  const replacements = (Array.isArray(input.edits) ? input.edits : [input]).map(fieldsOf).map(
    (edit): Replacement => ({
      old: textOf(edit.old_string) ?? "",
      new: textOf(edit.new_string) ?? "",
      all: edit[allField] === true,
    }),
  );
  return editAction(input.file_path, cwd, (path) => ({ kind: "replace", path, replacements }));
}
