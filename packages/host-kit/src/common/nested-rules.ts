import { valueAt } from "@canarygate/files";
import type { Path } from "../model/load.ts";
import { type FieldFault, LIST, OBJECT, type Rule, type Rules } from "./field-rules.ts";
import type { Fields } from "./values.ts";

/** An object with these fields. Others may stand beside them. */
export function shape(rules: Rules, ...required: string[]): Rule {
  const isChecked = (value: Fields, key: string) => value[key] !== undefined || required.includes(key);
  return { ...OBJECT, parts: (value) => Object.entries(rules).filter(([key]) => isChecked(value as Fields, key)) };
}

export function listOf(item: Rule): Rule {
  return { ...LIST, parts: (value) => (value as unknown[]).map((_, index) => [index, item]) };
}

export function mapOf(entry: Rule): Rule {
  return { ...OBJECT, parts: (value) => Object.keys(value as Fields).map((key) => [key, entry]) };
}

export function either(...choices: Rule[]): Rule {
  return {
    expected: choices.map(({ expected }) => expected).join(", or "),
    test: (value) => choices.some(({ test }) => test(value)),
    parts: (value) => choices.find(({ test }) => test(value))?.parts?.(value) ?? [],
  };
}

export function oneOrMore(rule: Rule): Rule {
  return either(rule, listOf(rule));
}

/** One rule for each of these names, which stand apart by blank space. */
export function each(rule: Rule, names: string): Rules {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, rule]));
}

/** Every value at or below this one that breaks its rule. `field` is its dotted path. */
export function nestedFaults(value: unknown, rule: Rule, path: Path = []): Array<FieldFault & { path: Path }> {
  if (!rule.test(value)) return [{ path, field: path.join("."), expected: rule.expected, value }];
  return (rule.parts?.(value) ?? []).flatMap(([key, inner]) =>
    nestedFaults(valueAt(value, [key]), inner, [...path, key]),
  );
}
