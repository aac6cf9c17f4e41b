import { type Fields, isRecord } from "./values.ts";

/** What a host accepts in one field of its settings or of a reply. */
export interface Rule {
  /** Words that can follow "must be". */
  expected: string;
  test(value: unknown): boolean;
  /** For an object or a list that has passed the test: the keys to check, each with its rule. */
  parts?(value: unknown): Array<[string | number, Rule]>;
}

export type Rules = Readonly<Record<string, Rule>>;

export const ANYTHING: Rule = { expected: "anything", test: () => true };
export const TEXT: Rule = { expected: "a string", test: (value) => typeof value === "string" };
export const SWITCH: Rule = { expected: "true or false", test: (value) => typeof value === "boolean" };
export const OBJECT: Rule = { expected: "an object", test: isRecord };
export const LIST: Rule = { expected: "a list", test: Array.isArray };
export const TEXT_LIST: Rule = {
  expected: "a list of strings",
  test: (value) => Array.isArray(value) && value.every(TEXT.test),
};
export const TEXT_MAP: Rule = {
  expected: "an object of strings",
  test: (value) => isRecord(value) && Object.values(value).every(TEXT.test),
};
export const WORDS: Rule = { expected: "a string that isn't empty", test: (value) => value !== "" && TEXT.test(value) };
export const SECONDS: Rule = numberThat("a number of seconds above 0", (value) => value > 0);
export const WHOLE_NUMBER: Rule = {
  expected: "a whole number",
  test: (value) => Number.isInteger(value) && Number(value) >= 0,
};

export function textLike(expected: string, form: RegExp): Rule {
  return { expected, test: (value) => typeof value === "string" && form.test(value) };
}

export function numberThat(expected: string, fits: (value: number) => boolean): Rule {
  return { expected, test: (value) => typeof value === "number" && fits(value) };
}

export function oneOf(...choices: string[]): Rule {
  const quoted = choices.map((choice) => `"${choice}"`);
  return {
    expected: [quoted.slice(0, -1).join(", "), quoted.at(-1)].filter(Boolean).join(" or "),
    test: (value) => choices.includes(value as string),
  };
}

/** The same rules for a host that reads null as absent. */
export function orNull(rules: Rules): Rules {
  const lenient = ({ expected, test, parts }: Rule): Rule => ({
    expected,
    test: (value) => value === null || test(value),
    parts: (value) => (value === null ? [] : (parts?.(value) ?? [])),
  });
  return Object.fromEntries(Object.entries(rules).map(([field, rule]) => [field, lenient(rule)]));
}

export interface FieldFault {
  field: string;
  expected: string;
  /** Undefined where the field is missing. */
  value: unknown;
}

/** The fields that break their rule, or are required and missing. */
export function fieldFaults(fields: Fields, rules: Rules, required: readonly string[] = []): FieldFault[] {
  return Object.entries(rules)
    .filter(([field, rule]) => (fields[field] === undefined ? required.includes(field) : !rule.test(fields[field])))
    .map(([field, { expected }]) => ({ field, expected, value: fields[field] }));
}

export function unknownKeys(fields: Fields, rules: Rules): string[] {
  return Object.keys(fields).filter((key) => !Object.hasOwn(rules, key));
}
