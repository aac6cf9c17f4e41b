/** Text to put at an offset of a source. Of two at one offset, the one that was listed first comes first. */
export type Insertion = [offset: number, text: string];

export function withInsertions(source: string, insertions: readonly Insertion[]): string {
  const sorted = insertions.toSorted(([a], [b]) => a - b);
  const pieces = sorted.map(([offset, text], index) => source.slice(sorted[index - 1]?.[0] ?? 0, offset) + text);
  return pieces.join("") + source.slice(sorted.at(-1)?.[0] ?? 0);
}
