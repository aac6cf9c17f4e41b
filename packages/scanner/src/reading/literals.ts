import { HOLE, type Site, type Test, textsOf } from "@canarygate/scripts";
import type { Literal } from "../model/reading.ts";
import type { Subject } from "./subject.ts";

const MAX_LITERALS = 4000;
const MAX_LENGTH = 2000;

/** How a pattern for the raw event gets to the field that it is about. */
const JSON_FIELD = /^"(?:command|file_path|prompt|url)"[^"]{1,40}"(?:\[\^"\]\*|\.\*)?/;

const KINDS: Record<Test["relation"], Literal["kind"]> = {
  equals: "string",
  contains: "string",
  present: "string",
  glob: "glob",
  regex: "regex",
  "basic-regex": "basic-regex",
};

type LiteralFact = Omit<Literal, "position"> & { site: Site };

/** Each distinct literal in source order. One that is tested or printed isn't listed again as unknown. */
export function collectLiterals({ facts, meanings }: Subject): LiteralFact[] {
  const tested = facts.tests.flatMap((test) =>
    textsOf(test.patterns).flatMap((atom): LiteralFact[] => {
      const site = atom.site ?? test.site;
      const meant = meanings.get(test)?.get(atom);
      const kind = atom.regex ? "regex" : KINDS[test.relation];
      // grep takes each line as a pattern of its own.
      const texts = kind === "basic-regex" ? atom.text.split("\n") : [atom.text];
      return texts
        .flatMap((text) => [text.replace(JSON_FIELD, ""), text])
        .map(
          (text): LiteralFact => ({
            text,
            kind,
            use: "test",
            site,
            tool: test.tool,
            ...(meant && { meant: { text: meant.text, kind: meant.kind } }),
          }),
        );
    }),
  );
  const printed = facts.outputs
    .filter(({ stream }) => stream !== "captured")
    .flatMap(({ texts, site }) =>
      texts.map((atom): LiteralFact => ({ text: atom.text, kind: "string", use: "message", site: atom.site ?? site })),
    );

  const seen = new Set<string>();
  const kept = [
    ...tested,
    ...printed,
    ...facts.literals.map((constant): LiteralFact => ({ ...constant, use: "unknown" })),
  ]
    .flatMap(withoutHoles)
    .filter(({ text, kind, use }) => {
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
