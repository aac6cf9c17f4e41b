/** Whether the text fits a pattern in which `*` stands for anything, and every other character for itself. */
export function matchesWildcard(pattern: string, text: string): boolean {
  if (!pattern.includes("*")) return pattern === text;
  return matchesTokens(pattern.split(""), text, (token, character) => token === character);
}

/** Whether a file name matches one segment of a shell glob, with its `*`, `?` and `[…]`. */
export function matchesSegment(segment: string, name: string): boolean {
  if (name.startsWith(".") && !segment.startsWith(".")) return false;
  return matchesTokens(segment.match(/\[[!^]?[^\]]{1,100}\]|./gs) ?? [], name, globAccepts);
}

/** Only the latest `*` is ever retried, so unlike a regex this can't backtrack for ever. */
function matchesTokens(tokens: string[], text: string, accepts: (token: string, character: string) => boolean) {
  let retry: { token: number; character: number } | undefined;
  let token = 0;
  for (let character = 0; character < text.length; ) {
    if (tokens[token] === "*") {
      retry = { token: ++token, character };
    } else if (accepts(tokens[token] ?? "", text.charAt(character))) {
      token++;
      character++;
    } else if (retry) {
      token = retry.token;
      character = ++retry.character;
    } else return false;
  }
  return tokens.slice(token).every((rest) => rest === "*");
}

function globAccepts(token: string, character: string): boolean {
  if (token.length <= 1) return token === "?" || token === character;
  const negated = token[1] === "!" || token[1] === "^";
  const ranges = token.slice(negated ? 2 : 1, -1).match(/.-.|./gs) ?? [];
  return negated !== ranges.some((range) => range.charAt(0) <= character && character <= range.slice(-1));
}
