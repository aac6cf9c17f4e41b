import type { ToolArguments } from "../model/call.ts";

/** A change to one file, in the format of the `apply_patch` tool that OpenAI's models use. */
export function patchFor({ subject, content = "", replaces, deletes }: ToolArguments): string {
  if (deletes) return patchOf([`*** Delete File: ${subject}`]);
  const marked = (mark: string, text: string) =>
    text
      .replace(/\n$/, "")
      .split("\n")
      .map((line) => mark + line);
  const change = replaces
    ? [`*** Update File: ${subject}`, "@@", ...marked("-", replaces)]
    : [`*** Add File: ${subject}`];
  return patchOf([...change, ...marked("+", content)]);
}

function patchOf(lines: readonly string[]): string {
  return ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
}
