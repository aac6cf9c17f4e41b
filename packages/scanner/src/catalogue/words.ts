import type { WordingContext } from "./entry.ts";

export function hostOf({ host }: WordingContext): string {
  return host?.title ?? "the host";
}

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** Ends a clause, with a question if there is a likely meaning. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? "." : `; did you mean '${suggestion}'?`;
}
