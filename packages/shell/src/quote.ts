/** Quotes a word for a POSIX shell, unless it is safe as it stands. */
export function quote(word: string): string {
  // A leading `NAME=` would turn a command's first word into an assignment.
  const isPlain = /^[\w@%+=:,./-]+$/.test(word) && !/^\w+\+?=/.test(word);
  return isPlain ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
