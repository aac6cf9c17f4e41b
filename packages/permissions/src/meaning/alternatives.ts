const MAX_ALTERNATIVES = 24;

/** Spells out every `{a,b}`. */
export function expandBraces(text: string): string[] {
  return expand(text, /(?<!\$)\{([^{}]*,[^{}]*)\}/, ",");
}

/** The wildcard patterns that mean what a simple regex means. Empty for one that says more than wildcards can. */
export function regexAsWildcards(regex: string): string[] {
  const plain = regex
    .replace(/^\^|\$$|\\b/g, "")
    .replace(/\\s[+*]?/g, " ")
    .replace(/(?<!\\)\.[*+]\??|\\[Sw][+*]/g, "*");
  const spelt = expand(plain, /(?<!\\)\((?:\?:)?([^()]*)\)(?![?*+{])/, "|").flatMap((one) =>
    one.split(/(?<![\\ ])\|(?! )/),
  );
  const saysMore = (one: string) => /\\\w|(?<!\\)[[\]()?+{]/.test(one);
  return spelt.some(saysMore) ? [] : spelt.map((one) => one.replace(/\\(.)/g, "$1"));
}

function expand(text: string, group: RegExp, separator: string): string[] {
  const done: string[] = [];
  const queue = [text];
  for (const one of queue) {
    const match = group.exec(one);
    if (!match) done.push(one);
    else if (queue.length > 4 * MAX_ALTERNATIVES) return [];
    else {
      const [before, after] = [one.slice(0, match.index), one.slice(match.index + match[0].length)];
      queue.push(...(match[1] ?? "").split(separator).map((choice) => before + choice.trim() + after));
    }
  }
  return done.length > MAX_ALTERNATIVES ? [] : done;
}
