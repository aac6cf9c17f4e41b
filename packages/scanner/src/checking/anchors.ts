import { inputsOf, patternsOf, type Subject } from "@canarygate/reading";
import { atomsOf, type InputAtom, type Test } from "@canarygate/scripts";
import { neverRefuses } from "./flow.ts";
import type { Found, Nothing } from "./rule.ts";

/** It can only match text that starts with a letter, a digit or a dot. */
function startsWithWord(relation: Test["relation"], pattern: string): boolean {
  if (relation === "equals" || relation === "glob") return /^[\w.]/.test(pattern) && !/^(null|None)$/.test(pattern);
  if (relation === "contains") return false;
  const group = /^\^\((?:\?:)?([^()]*)\)[^|?*]*$/.exec(pattern)?.[1];
  const body = group?.split("|").map((part) => `^${part}`) ?? pattern.split("|");
  return body.every((part) => /^\^(\w|\\\.)(?![*?{])/.test(part));
}

/** The first pattern that must match from the first character, and is tested against something that starts differently. */
export function misfit(
  subject: Subject,
  isSubject: (input: InputAtom) => boolean,
): Found<{ pattern: string }> | Nothing {
  const expandsTilde = subject.facts.sources.some(({ text }) => /expanduser|home/i.test(text));
  const misses = (test: Test) =>
    inputsOf(test).length > 0 &&
    inputsOf(test).every(isSubject) &&
    patternsOf(test)?.every((pattern) =>
      startsWithWord(test.relation, expandsTilde ? pattern : pattern.replace(/^~\//, "home/")),
    );
  const tests = subject.facts.tests.filter(
    (test) => test.relation !== "present" && atomsOf(test.subject, "input").length > 0,
  );
  const first = tests.find(misses);
  if (!first) return undefined;
  const certain = neverRefuses(subject, (test) => (test.relation !== "present" && misses(test) ? false : undefined));
  const path = inputsOf(first)[0]?.path.join(".");
  const hasOthers = tests.some(
    (test) => !misses(test) && atomsOf(test.subject, "input").some((input) => input.path.join(".") === path),
  );
  return (certain || !hasOthers) && { args: { pattern: patternsOf(first)?.[0] ?? "" }, at: first.site, certain };
}
