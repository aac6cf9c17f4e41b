import { vocabulary } from "@canarygate/hosts";
import { type Facts, HOLE, type Site, type Test, type TextAtom, textsOf } from "@canarygate/scripts";
import type { Meanings } from "./meanings.ts";
import type { Literal } from "./model.ts";
import type { Subject } from "./study.ts";

/** Past this many tested patterns the rest are left out, and a finding says so. */
export const MAX_PATTERNS = 5000;
const MAX_OTHERS = 4000;
const MAX_OTHER_LENGTH = 2000;

/** How a pattern for the raw event gets to the field that it is about. */
const JSON_FIELD = new RegExp(
  String.raw`^"(?:${vocabulary.subjectFields.join("|")}|prompt|url)"[^"]{1,40}"(?:\[\^"\]\*|\.\*)?`,
);

export type SitedLiteral = Omit<Literal, "position" | "range"> & { site: Site };

const isWorthKeeping = ({ text }: SitedLiteral) => /[^\s*]/.test(text);

/** Every pattern that is tested, once for each place where it is written. */
export function testedLiterals(facts: Facts, meanings: Meanings): SitedLiteral[] {
  const uses = facts.tests.flatMap((test) => textsOf(test.patterns).map((atom) => ({ test, atom })));
  // A pattern that is put together belongs to the place that the fewest others share: a list's entry, and not the loop.
  const sharers = new Map<string, Set<string>>();
  const keyOf = ({ source, start }: Site) => `${source.file} ${start}`;
  const placesOf = ({ site, origins = [] }: TextAtom, test: Test) => [site ?? test.site, ...origins];
  for (const { test, atom } of uses)
    for (const key of placesOf(atom, test).map(keyOf)) sharers.set(key, (sharers.get(key) ?? new Set()).add(atom.text));
  const sharing = (site: Site) => sharers.get(keyOf(site))?.size ?? 0;

  const literals = uses.flatMap(({ test, atom }) => {
    const { relation, tool } = test;
    const site = placesOf(atom, test).reduce((best, other) => (sharing(other) < sharing(best) ? other : best));
    const kind = atom.regex
      ? "regex"
      : relation === "glob" || relation === "regex" || relation === "basic-regex"
        ? relation
        : "string";
    const meaning = meanings.get(test)?.get(atom);
    const details = {
      ...(tool && { tool }),
      ...(kind === "string" && relation === "equals" && { whole: true }),
      ...((test.ignoresCase || atom.ignoresCase) && { ignoresCase: true }),
      ...((atom.approximate || atom.text.includes(HOLE)) && { approximate: true }),
      ...(meaning && { meant: { text: meaning.text, kind: meaning.kind } }),
    };
    // grep takes each line as a pattern of its own.
    const lines = tool?.startsWith("grep") ? atom.text.split("\n") : [atom.text];
    const texts = lines.flatMap((text) => [text.replace(JSON_FIELD, ""), text]);
    return texts.flatMap((text) => withoutHoles({ text, kind, use: "test", site, ...details }));
  });
  const distinct = new Map(
    literals.map((literal) => [`${keyOf(literal.site)} ${literal.kind} ${literal.text}`, literal]),
  );
  return [...distinct.values()].filter(isWorthKeeping);
}

/** The tested patterns and each other distinct text, in source order. */
export function collectLiterals({ facts, patterns }: Subject): SitedLiteral[] {
  const printed = facts.outputs
    .filter(({ stream }) => stream !== "captured")
    .flatMap(({ texts, site }) =>
      texts.map((atom): SitedLiteral => ({ text: atom.text, kind: "string", use: "message", site: atom.site ?? site })),
    );
  const constants = facts.literals.map((constant): SitedLiteral => ({ ...constant, use: "unknown" }));
  const seen = new Set(patterns.flatMap(({ text, meant }) => [text, meant?.text]));
  const others = [...printed, ...constants].flatMap(withoutHoles).filter((literal) => {
    const { text, use } = literal;
    if (
      text.length > MAX_OTHER_LENGTH ||
      !isWorthKeeping(literal) ||
      seen.has(use === "unknown" ? text : `${use} ${text}`)
    )
      return false;
    return seen.add(`${use} ${text}`).add(text);
  });
  const rank = ({ site }: SitedLiteral) => facts.sources.indexOf(site.source);
  return [...patterns.slice(0, MAX_PATTERNS), ...others.slice(0, MAX_OTHERS)].sort(
    (a, b) => rank(a) - rank(b) || a.site.start - b.site.start,
  );
}

function withoutHoles(literal: SitedLiteral): SitedLiteral[] {
  const pieces = literal.text.split(HOLE);
  if (literal.kind === "string") return pieces.map((text) => ({ ...literal, text }));
  return pieces.join("") ? [{ ...literal, text: pieces.join(literal.kind === "glob" ? "*" : ".*") }] : [];
}
