const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|[0-7]{1,3}|\r?\n|[ntrbfv\\'"])/g;
const LETTERS: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f", v: "\v" };

/** Resolves the backslash escapes of a Python or jq string. One that neither knows keeps its backslash. */
export function resolveEscapes(text: string): string {
  return text.replace(ESCAPE, (written) => {
    const body = written.slice(1);
    if (/^[xu\d]/.test(body))
      return String.fromCharCode(Number.parseInt(body.replace(/^[xu]/, ""), /^\d/.test(body) ? 8 : 16));
    return LETTERS[body] ?? body.trim();
  });
}
