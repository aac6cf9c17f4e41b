import { resolve } from "node:path";
import type { FileEdit, Replacement } from "./event.ts";

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/;

interface Section {
  verb: string;
  path: string;
  movedTo?: string;
  lines: string[];
}

/** The edits that an `apply_patch` call makes. */
export function readPatch(patch: string, cwd: string): FileEdit[] {
  const sections: Section[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const current = sections.at(-1);
    // Inside an update, an indented header is a line of context.
    const [, verb, name] = HEADER.exec(current?.verb === "Update File" ? line.trimEnd() : line.trim()) ?? [];
    if (line.startsWith("*** End Patch")) break;
    if (verb === undefined || name === undefined) current?.lines.push(line);
    else if (verb !== "Move to") sections.push({ verb, path: resolve(cwd, name), lines: [] });
    else if (current) current.movedTo = resolve(cwd, name);
  }
  return sections.map(editOf);
}

function editOf({ verb, path, movedTo, lines }: Section): FileEdit {
  if (verb === "Delete File") return { kind: "delete", path };
  const replacements = hunksOf(lines);
  if (verb === "Add File") return { kind: "write", path, text: replacements.map((hunk) => hunk.new).join("") };
  return { kind: "replace", path, replacements, ...(movedTo && { movedTo }) };
}

function hunksOf(lines: readonly string[]): Replacement[] {
  let hunk = { old: "", new: "" };
  const hunks = [hunk];
  for (const line of lines) {
    const [sign = " "] = line;
    if (line.startsWith("@@")) {
      hunk = { old: "", new: "" };
      hunks.push(hunk);
    }
    if (sign === " " || sign === "-") hunk.old += `${line.slice(1)}\n`;
    if (sign === " " || sign === "+") hunk.new += `${line.slice(1)}\n`;
  }
  return hunks.filter((each) => each.old !== each.new);
}
