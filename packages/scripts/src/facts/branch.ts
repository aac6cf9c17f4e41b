import type { Syntax } from "@canarygate/shell";
import type { Site } from "./site.ts";
import type { Value } from "./value.ts";

/** A comparison of something with patterns. `present` asks only whether the subject is non-empty. */
export interface Test {
  subject: Value;
  relation: "equals" | "contains" | "glob" | "regex" | "basic-regex" | "present";
  patterns: Value;
  site: Site;
  /** What applies the patterns, and so settles their dialect: `shell`, `grep -E`, `awk`, `jq`, `python` and so on. */
  tool?: string;
  ignoresCase?: boolean;
  /** The command that the patterns are given to. */
  command?: Site;
  /** Where the patterns start with dashes, grep takes them for options. */
  asOption?: boolean;
  /** The right side of `=~`, with its quoting. */
  word?: Syntax.Word;
}

export type Condition =
  | { kind: "test"; test: Test }
  | { kind: "not"; of: Condition }
  | { kind: "all" | "any"; of: Condition[] }
  | { kind: "true" }
  /** `equals` is the number that the subject is compared with. */
  | { kind: "unknown"; subject?: Value; equals?: Value; site?: Site };

export const TRUE: Condition = { kind: "true" };
export const MAYBE: Condition = { kind: "unknown" };

export function not(of: Condition): Condition {
  return of.kind === "not" ? of.of : { kind: "not", of };
}

export function all(...of: Condition[]): Condition {
  const open = of.filter((condition) => condition !== TRUE);
  return open.length > 1 ? { kind: "all", of: open } : (open[0] ?? TRUE);
}

export function any(...of: Condition[]): Condition {
  return of.includes(TRUE) ? TRUE : { kind: "any", of };
}

/** Code that runs only if its condition and those of its parents hold. */
export interface Branch {
  parent?: Branch;
  depth: number;
  /** An ancestor that is further up, by which any ancestor is found in a few steps. */
  jump?: Branch;
  condition: Condition;
  /** Where the `if` that leads into it has its test. */
  test?: Site;
  /** Where its first code stands. */
  entry?: Site;
  /** It deals with a fault of the hook's own, such as input that doesn't parse. */
  handlesError: boolean;
}

/** A point in a run. */
export interface Moment {
  branch: Branch;
  order: number;
}

export function branchIn(parent: Branch, condition: Condition, handlesError: boolean): Branch {
  const near = parent.jump ?? parent;
  const far = near.jump ?? near;
  const jump = parent.depth - near.depth === near.depth - far.depth ? far : parent;
  return { parent, depth: parent.depth + 1, jump, condition, handlesError: handlesError || parent.handlesError };
}

/** Whether `inner` can only run if `outer` does. */
export function encloses(outer: Branch, inner: Branch): boolean {
  let branch = inner;
  while (branch.depth > outer.depth && branch.parent && branch.jump)
    branch = branch.jump.depth >= outer.depth ? branch.jump : branch.parent;
  return branch === outer;
}

/** Gives each branch a value from its parent's, once. Every rule of a gate adds a level, so no chain is walked twice. */
export function inherited<T>(atTop: T, step: (branch: Branch, outer: T) => T): (branch: Branch) => T {
  const known = new WeakMap<Branch, T>();
  return (start) => {
    const chain: Branch[] = [];
    let branch: Branch | undefined = start;
    for (; branch && !known.has(branch); branch = branch.parent) chain.push(branch);
    let value = branch ? (known.get(branch) as T) : atTop;
    for (const inner of chain.reverse()) {
      value = step(inner, value);
      known.set(inner, value);
    }
    return value;
  };
}

/** Settles a test under some assumption, or leaves it open. */
export type Decide = (test: Test) => boolean | undefined;

/** Gives a function that tells whether a branch can run under an assumption, or whether it always does. */
export function reachability(decide: Decide, when: "ever" | "always" = "ever"): (branch: Branch) => boolean {
  const settled = new Map<Condition, boolean | undefined>();
  const settle = (condition: Condition): boolean | undefined => {
    if (!settled.has(condition)) settled.set(condition, work(condition));
    return settled.get(condition);
  };
  const work = (condition: Condition): boolean | undefined => {
    if (condition.kind === "test") return decide(condition.test);
    if (condition.kind === "not") {
      const inner = settle(condition.of);
      return inner === undefined ? undefined : !inner;
    }
    if (!("of" in condition)) return condition.kind === "true" ? true : undefined;
    const decisive = condition.kind === "any";
    const results = condition.of.map(settle);
    if (results.includes(decisive)) return decisive;
    return results.includes(undefined) ? undefined : !decisive;
  };
  return inherited<boolean>(true, ({ condition }, outer) => outer && (settle(condition) ?? when === "ever"));
}
