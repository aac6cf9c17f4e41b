const NAMED_FILES = 8;

/** A path for a message. A file's name can hold line breaks and escape sequences. */
export const shown = (path: string): string => (/[\p{Cc}]/u.test(path) ? JSON.stringify(path) : path);

export function listOf(paths: readonly string[]): string {
  const more = paths.length - NAMED_FILES;
  return paths.slice(0, NAMED_FILES).map(shown).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
