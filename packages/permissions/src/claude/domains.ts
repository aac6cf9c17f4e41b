import { matchesWildcard } from "@canarygate/shell";
import type { Misspelling } from "../meaning/misspelling.ts";

export const DOMAIN_MISSPELLINGS: readonly Misspelling[] = [
  {
    cause: "needs-domain",
    sign: /^(?!domain:)/,
    meant: (text) => [`domain:${text.replace(/^(?:url|host|domain) ?[:=]/i, "")}`],
  },
  {
    cause: "several-rules",
    sign: /[,|]/,
    meant: (text) =>
      text
        .slice(7)
        .split(/ ?[,|] ?/)
        .map((name) => `domain:${name}`),
  },
  {
    cause: "not-a-domain",
    sign: /^domain:(?:[\s.]|(?!\[).*[/:\s])/,
    meant: (text) => [
      `domain:${
        text
          .slice(7)
          .trim()
          .replace(/^.*?:\/\//, "")
          .replace(/[/:].*/, "")
          .replace(/^\./, "*.") || "*"
      }`,
    ],
  },
];

/** A leading `*.` stands for any subdomains. Any other `*` stays within one part of the name. */
export function takesDomain(pattern: string, url: string): boolean {
  const labels = (name: string) => name.toLowerCase().replace(/\.$/, "").split(".");
  const [wanted, given] = [labels(pattern), labels(URL.canParse(url) ? new URL(url).hostname : "")];
  const extra = given.length - wanted.length;
  if (extra < 0 || (extra > 0 && wanted[0] !== "*")) return false;
  return wanted.every((label, index) => matchesWildcard(label, given[extra + index] ?? ""));
}
