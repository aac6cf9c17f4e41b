export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function place({ file, line }: { file: string; line: number }): string {
  return `${file}:${line}`;
}

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[], limit = 4): string {
  if (names.length <= limit + 1) return names.join(", ");
  return `${names.slice(0, limit).join(", ")} and ${names.length - limit} more`;
}
