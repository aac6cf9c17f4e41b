/** Whether a file name matches one segment of a shell glob. Unlike a regex made from it, this can't backtrack for ever. */
export function matchesSegment(name: string, segment: string): boolean {
  if (name.startsWith(".") && !segment.startsWith(".")) return false;
  const tokens = segment.match(/\[[!^]?[^\]]{1,100}\]|./gs) ?? [];
  let retry: { token: number; character: number } | undefined;
  let token = 0;
  for (let character = 0; character < name.length; ) {
    if (tokens[token] === "*") {
      retry = { token: ++token, character };
    } else if (accepts(tokens[token] ?? "", name.charAt(character))) {
      token++;
      character++;
    } else if (retry) {
      token = retry.token;
      character = ++retry.character;
    } else return false;
  }
  return tokens.slice(token).every((rest) => rest === "*");
}

function accepts(token: string, character: string): boolean {
  if (token.length <= 1) return token === "?" || token === character;
  const negated = token[1] === "!" || token[1] === "^";
  const ranges = token.slice(negated ? 2 : 1, -1).match(/.-.|./gs) ?? [];
  return negated !== ranges.some((range) => range.charAt(0) <= character && character <= range.slice(-1));
}
