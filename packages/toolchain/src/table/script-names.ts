import type { CheckKind } from "../model/check.ts";

/** `any` promises a check but no kind, as `verify` does. */
export type Purpose = CheckKind | "any" | "rewrite";

const NEVER_A_CHECK =
  /\b(watch|dev|serve|server|start|clean|setup|install|init|open|ui|debug|deploy|publish|report|list|help|seed|data|db|deps|env|up|down)\b/;
const PURPOSES: [RegExp, Purpose][] = [
  [/\b(fmt|format|prettier|style) check\b|\bcheck (fmt|format|formatting|style)\b/, "lint"],
  [/\b(fix|fmt|format|generate|gen|codegen)\b/, "rewrite"],
  [/\b(typecheck|type check|check types?|test types|typechecks|types check)\b|^(types|tsc)$/, "type-check"],
  [/^(build|compile)\b/, "build"],
  [/\b(lint|linter|vet)\b/, "lint"],
  [
    /^(run |ci )?(unit |integration |e2e |smoke )?(tests?|specs?|e2e|unittests?|runtests)\b|^(unit|integration|coverage)$/,
    "test",
  ],
  [/^(run )?(check|checks|verify|validate|ci|qa|precommit)( all)?$/, "any"],
];

/** What a script, target or task is for, going by its name alone. */
export function purposeOf(name: string): Purpose | undefined {
  const words = name
    .slice(0, 100)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();
  return NEVER_A_CHECK.test(words) ? undefined : PURPOSES.find(([pattern]) => pattern.test(words))?.[1];
}
