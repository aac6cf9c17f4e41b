import type { TextEdit } from "@canarygate/scanner";

/** Applies edits whose offsets all refer to `text`. Of two that overlap, or are the same, only the first is made. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const pieces: string[] = [];
  let last: TextEdit | undefined;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const repeated = edit.start === last?.start && edit.end === last.end && edit.text === last.text;
    if (repeated || edit.start < (last?.end ?? 0)) continue;
    pieces.push(text.slice(last?.end ?? 0, edit.start), edit.text);
    last = edit;
  }
  return [...pieces, text.slice(last?.end ?? 0)].join("");
}
