import type { Span } from "@canarygate/syntax";
import type { Source } from "./source.ts";

/** A range of a source. */
export interface Site extends Span {
  source: Source;
  /** False where the range only surrounds the thing, so that it must not be edited. */
  exact: boolean;
}

/** A program's text: a whole source, or a program that is embedded in one. */
export interface Unit {
  text: string;
  /** The script that holds it. */
  file?: string;
  locate(span: Span): Site;
}

export function unitOf(source: Source): Unit {
  return { text: source.text, file: source.file, locate: ({ start, end }) => ({ source, start, end, exact: true }) };
}

/** A program that stands at `site`, as it reads once quotes are removed and variables filled in. */
export function embeddedUnit(text: string, site: Site): Unit {
  const offset = site.exact ? textAt(site).indexOf(text) : -1;
  const base = site.start + offset;
  return {
    text,
    file: site.source.file,
    locate: ({ start, end }) =>
      offset < 0 ? { ...site, exact: false } : { ...site, start: base + start, end: base + end },
  };
}

export function textAt(site: Site): string {
  return site.source.text.slice(site.start, site.end);
}

/** The first match of a pattern within a site. */
export function narrow(site: Site, pattern: RegExp | string): Site | undefined {
  const text = textAt(site);
  const match = typeof pattern === "string" ? { index: text.indexOf(pattern), 0: pattern } : pattern.exec(text);
  if (!match || match.index < 0) return undefined;
  const start = site.start + match.index;
  return { ...site, start, end: start + match[0].length, exact: true };
}

export function wholeOf(source: Source): Site {
  return { source, start: 0, end: source.text.length, exact: true };
}
