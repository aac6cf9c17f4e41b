import type { EditCommand } from "@canarygate/shell";

type Dialect = EditCommand["dialect"];

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alpha: "A-Za-z",
  digit: "0-9",
  alnum: "A-Za-z0-9",
  upper: "A-Z",
  lower: "a-z",
  xdigit: "0-9A-Fa-f",
  space: "\\s",
  blank: " \\t",
  punct: "!-/:-@\\[-`{-~",
};

/** The JavaScript regex for one of sed's or Perl's. Throws if there is none. */
export function toRegExp(pattern: string, dialect: Dialect, flags = ""): RegExp {
  const source =
    dialect === "perl"
      ? pattern.replace(/\\Q(.*?)(?:\\E|$)/gs, (_, literal: string) => literal.replace(/\W/g, "\\$&"))
      : pattern.replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|./gs, (token, offset: number) =>
          translate(token, dialect, offset === 0, offset === pattern.length - 1),
        );
  return new RegExp(source, [..."gims"].filter((flag) => flags.toLowerCase().includes(flag)).join(""));
}

function translate(token: string, dialect: Dialect, isFirst: boolean, isLast: boolean): string {
  if (token.length > 2) {
    const members = token.slice(1, -1).replace(/\[:(\w+):\]|\\(?![nt])|\]/g, (match, name?: string) => {
      return name ? (POSIX_CLASSES[name] ?? "\\S") : `\\${match}`;
    });
    return `[${members}]`;
  }
  if (token === "\\<" || token === "\\>") return "\\b";
  if (dialect === "extended") return token;
  if (/^\\[(){}+?|]$/.test(token)) return token.slice(1);
  const isLiteral = "(){}+?|".includes(token) || (token === "*" && isFirst) || (token === "$" && !isLast);
  return isLiteral ? `\\${token}` : token;
}

/** Fills in a replacement's `&`, `\1` or `$1`, and its escapes. */
export function expandReplacement(replacement: string, dialect: Dialect, groups: readonly unknown[]): string {
  const references = dialect === "perl" ? /\$\{?([\d&])\}?|\\(.)/gs : /(&)|\\(.)/gs;
  return replacement.replace(references, (_, reference?: string, escaped = "") => {
    const key = reference ?? escaped;
    if (reference === "&" || /\d/.test(key)) {
      const group = groups[Number(key) || 0];
      return typeof group === "string" ? group : "";
    }
    return key === "n" ? "\n" : key === "t" ? "\t" : key;
  });
}
