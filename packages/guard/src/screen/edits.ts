import type { FileEdit, Replacement } from "@canarygate/hosts/guard";
import type { FileChange } from "@canarygate/patterns";
import { disk } from "../machine/disk.ts";

/** Each file's whole text before and after an editing tool's call. Paths are absolute. */
export function changesOfEdits(edits: readonly FileEdit[]): FileChange[] {
  return edits.flatMap((edit): FileChange[] => {
    const { path } = edit;
    const before = disk.read(path);
    if (edit.kind === "delete") return [{ path, before }];
    if (edit.kind === "write") return [{ path, before, after: edit.text }];
    if (edit.kind === "cell") return [{ path, before: sourceOfCell(before, edit.cell), after: edit.text }];
    const change = replaceIn(before ?? "", edit.replacements);
    if (!edit.movedTo) return [{ path, ...change }];
    return [
      { path, before: change.before },
      { path: edit.movedTo, before: disk.read(edit.movedTo), after: change.after },
    ];
  });
}

/** Hosts forgive differences in spacing and quotes, so a text that isn't found is taken to stand at the end. */
function replaceIn(text: string, replacements: readonly Replacement[]): { before: string; after: string } {
  let before = text.replaceAll("\r\n", "\n");
  let after = before;
  for (const replacement of replacements) {
    const [old, fresh] = [replacement.old.replaceAll("\r\n", "\n"), replacement.new.replaceAll("\r\n", "\n")];
    if (old !== "" && after.includes(old)) {
      after = replacement.all ? after.replaceAll(old, () => fresh) : after.replace(old, () => fresh);
    } else {
      before += `\n${old}`;
      after += `\n${fresh}`;
    }
  }
  return { before, after };
}

function sourceOfCell(notebook: string | undefined, id: string | undefined): string {
  try {
    const cells: Array<{ id?: string; source: string | string[] }> = JSON.parse(notebook ?? "").cells;
    const cell = cells.find((each, index) => id !== undefined && (each.id ?? `cell-${index}`) === id);
    return [cell?.source ?? ""].flat().join("");
  } catch {
    return "";
  }
}
