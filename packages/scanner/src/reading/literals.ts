import type { Literal } from "../model/reading.ts";
import type { Test } from "../trace/branch.ts";
import type { Facts, LiteralFact } from "../trace/facts.ts";
import { HOLE, textsOf } from "../trace/value.ts";

const MAX_LITERALS = 4000;
const MAX_LENGTH = 2000;

const KINDS: Record<Test["relation"], Literal["kind"]> = {
  equals: "string",
  contains: "string",
  present: "string",
  glob: "glob",
  regex: "regex",
  "basic-regex": "basic-regex",
};

/** Each distinct literal in source order. One that is tested or printed isn't listed again as unknown. */
export function collectLiterals(facts: Facts): LiteralFact[] {
  const tested = facts.tests.flatMap(({ patterns, relation, site }) =>
    textsOf(patterns).flatMap((atom) => {
      const kind = atom.regex ? "regex" : KINDS[relation];
      // grep takes each line as a pattern of its own.
      const texts = kind === "basic-regex" ? atom.text.split("\n") : [atom.text];
      return texts.map((text): LiteralFact => ({ text, kind, use: "test", site: atom.site ?? site }));
    }),
  );
  const printed = facts.outputs
    .filter(({ stream }) => stream !== "captured")
    .flatMap(({ texts, site }) =>
      texts.map((atom): LiteralFact => ({ text: atom.text, kind: "string", use: "message", site: atom.site ?? site })),
    );

  const seen = new Set<string>();
  const kept = [...tested, ...printed, ...facts.literals].flatMap(withoutHoles).filter(({ text, kind, use }) => {
    const key = `${use} ${kind} ${text}`;
    if (text.length > MAX_LENGTH || !/[^\s*]/.test(text) || seen.has(use === "unknown" ? text : key)) return false;
    seen.add(key).add(text);
    return true;
  });
  const rank = ({ site }: LiteralFact) => facts.sources.indexOf(site.source);
  return kept.slice(0, MAX_LITERALS).sort((a, b) => rank(a) - rank(b) || a.site.start - b.site.start);
}

function withoutHoles(literal: LiteralFact): LiteralFact[] {
  const pieces = literal.text.split(HOLE);
  if (literal.kind === "string") return pieces.map((text) => ({ ...literal, text }));
  return pieces.join("") ? [{ ...literal, text: pieces.join(literal.kind === "glob" ? "*" : ".*") }] : [];
}
