const POSIX_CLASSES: Record<string, string> = {
  alnum: "a-zA-Z0-9",
  alpha: "a-zA-Z",
  blank: " \\t",
  digit: "0-9",
  graph: "!-~",
  lower: "a-z",
  print: " -~",
  punct: "!-\\/:-@\\[-`{-~",
  space: "\\s",
  upper: "A-Z",
  word: "\\w",
  xdigit: "0-9a-fA-F",
};

/** Rewrites a POSIX, Python or PCRE pattern as a JavaScript one that matches much the same text. */
export function toJavaScriptPattern(pattern: string, dialect: "regex" | "basic-regex"): string {
  const swapped =
    dialect === "basic-regex"
      ? pattern.replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|[(){}|+?]/gs, (token) => {
          if (/^\\[(){}|+?]$/.test(token)) return token.slice(1);
          return token.length === 1 ? `\\${token}` : token;
        })
      : pattern;
  const verbose = /^\(\?[a-z]*x/.test(swapped) || /\n\s+[|(\\]/.test(swapped);
  return (
    verbose ? swapped.replace(/\[[^\]]*\]|\\.|\s+|#.*/g, (token) => (/^[\s#]/.test(token) ? "" : token)) : swapped
  )
    .replace(/\[:(\w+):\]/g, (whole, name: string) => POSIX_CLASSES[name] ?? whole)
    .replace(/\(\?[a-zA-Z]+\)/g, "")
    .replace(/\(\?[a-z-]+:|\(\?>|\(\?P<\w+>/g, (group) => (group.startsWith("(?P") ? "(" : "(?:"))
    .replace(/\\./gs, (token) => ({ "\\A": "^", "\\Z": "$", "\\z": "$", "\\<": "\\b", "\\>": "\\b" })[token] ?? token)
    .replace(/(?<!\\)([*+?}])\+/g, "$1");
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
