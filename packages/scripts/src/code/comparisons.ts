import { vocabulary } from "@canarygate/hosts";
import { type Condition, MAYBE, not, type Test } from "../facts/branch.ts";
import { elementsOf, mapTexts } from "../facts/operations.ts";
import { escapeGlob } from "../facts/patterns.ts";
import type { Site } from "../facts/site.ts";
import { type Atom, atomsOf, soleText, textValue, union, type Value } from "../facts/value.ts";
import type { Code } from "./context.ts";

export function truth(condition: Condition): Value {
  return [{ kind: "truth", condition }];
}

export function truthOf({ reader }: Code, value: Value, site: Site): Condition {
  const [first] = value;
  for (const promise of atomsOf(value, "promise")) reader.facts.unawaited.push(promise.site);
  if (first?.kind === "truth" && value.length === 1) return first.condition;
  return atomsOf(value, "input").length > 0 || soleText(value)
    ? reader.test({ subject: value, relation: "present", patterns: [], site })
    : { kind: "unknown", subject: value, site };
}

/** A test against one pattern or a list of them. */
export function match(
  code: Code,
  subject: Value,
  relation: Test["relation"],
  given: Value | undefined,
  site: Site,
): Value {
  return truth(code.reader.test({ subject, relation, patterns: flatten(given ?? []), site, tool: code.dialect }));
}

export function matchAffix(
  code: Code,
  subject: Value,
  given: Value | undefined,
  end: "start" | "end",
  site: Site,
): Value {
  const affixes = flatten(given ?? []).flatMap((atom): Value => (atom.kind === "data" ? atom.texts : [atom]));
  const globs = mapTexts(affixes, (text) => (end === "start" ? `${escapeGlob(text)}*` : `*${escapeGlob(text)}`));
  return match(code, subject, "glob", globs, site);
}

function flatten(value: Value): Value {
  return value.flatMap((atom) => (atom.kind === "list" ? union(atom.items) : [atom]));
}

/** `item in container`: a member of a list, or a piece of a text. */
export function contains(code: Code, container: Value, item: Value, site: Site): Value {
  const isCollection = container.some((atom) => atom.kind === "list" || atom.kind === "record" || atom.kind === "data");
  const holdsInput = atomsOf(elementsOf(container), "input").length > 0;
  if (isCollection && !holdsInput) return match(code, item, "equals", elementsOf(container), site);
  const objects = atomsOf(container, "input").filter(
    ({ feed, form, path }) => feed.kind === "stdin" && form === "value" && (path.length === 0 || isInputPath(path)),
  );
  // A question about an object's keys says nothing of its text.
  if (objects.length > 0) {
    code.reader.facts.keyTests.push({ subject: container, relation: "contains", patterns: item, site });
    return truth(MAYBE);
  }
  return match(code, isCollection ? elementsOf(container) : container, "contains", item, site);
}

const isInputPath = (path: readonly string[]) => vocabulary.keys.input.includes(path.join("."));

export function isToolInput(atom: Atom): boolean {
  return atom.kind === "input" && atom.form === "value" && isInputPath(atom.path);
}

/** Undefined for an operator that compares nothing. */
export function compare(code: Code, operator: string, left: Value, right: Value, site: Site): Value | undefined {
  if (operator.startsWith("!")) {
    const [positive] = compare(code, operator === "!=" ? "==" : "in", left, right, site) ?? [];
    return truth(positive?.kind === "truth" ? not(positive.condition) : MAYBE);
  }
  if (operator === "in") return contains(code, right, left, site);
  if (operator !== "==")
    return /^[<>]|instanceof/.test(operator) ? truth({ kind: "unknown", subject: left, site }) : undefined;
  const [subject, other] = atomsOf(right, "input").length > 0 ? [right, left] : [left, right];
  const words = atomsOf(other, "list").map(({ items }) => items.map(soleText).join(" "));
  if (words.length === 0) return match(code, subject, "equals", other, site);
  match(code, subject, "equals", union(words.map((text) => textValue(text, site))), site);
  return truth(MAYBE);
}
