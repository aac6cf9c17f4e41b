import { type Branch, encloses, type Moment } from "./branch.ts";
import { UNKNOWN, union, type Value } from "./value.ts";

/** Past this many possibilities from different branches, a variable counts as partly unknown. */
const MAX_MERGED = 48;

/** Each variable's possible values, by the branches that they were written in. */
export class Variables {
  readonly parent: Variables | undefined;
  private readonly writes = new Map<string, Array<{ value: Value; branch: Branch }>>();

  constructor(parent?: Variables) {
    this.parent = parent;
  }

  names(): string[] {
    return [...this.writes.keys()];
  }

  /** The nearest scope that has the name. */
  owner(name: string): Variables | undefined {
    return this.writes.has(name) ? this : this.parent?.owner(name);
  }

  /** Every value since the last one that is certain to have been written by now. */
  get(name: string, branch: Branch): Value | undefined {
    const writes = this.owner(name)?.writes.get(name);
    if (!writes) return undefined;
    const recent = writes.slice(-MAX_MERGED);
    const certain = recent.findLastIndex((write) => encloses(write.branch, branch));
    const values = recent.slice(Math.max(certain, 0)).map((write) => write.value);
    const merged = union(certain < 0 && writes.length > MAX_MERGED ? [...values, UNKNOWN] : values);
    // A text that grows in many branches would otherwise double its possibilities in each.
    const limit = Math.max(MAX_MERGED, ...values.map(({ length }) => length));
    return merged.length > limit ? [...merged.slice(0, limit - 1), ...UNKNOWN] : merged;
  }

  set(name: string, value: Value, moment: Moment): void {
    const writes = this.writes.get(name) ?? [];
    for (const atom of writes.at(-1)?.value ?? []) if ("onReplaced" in atom) atom.onReplaced?.();
    while (writes.length > 0 && encloses(moment.branch, writes.at(-1)?.branch ?? moment.branch)) writes.pop();
    this.writes.set(name, writes);
    writes.push({ value: chosenAt(value, moment), branch: moment.branch });
  }
}

/** Notes where constants were chosen, so that `code = 2` in a branch counts as that branch's exit. */
export function chosenAt(value: Value, moment: Moment): Value {
  return value.map((atom) => {
    if (atom.kind === "record" && (!atom.moment || encloses(atom.moment.branch, moment.branch))) atom.moment = moment;
    if (atom.kind !== "scalar" && atom.kind !== "text") return atom;
    return atom.moment && !encloses(atom.moment.branch, moment.branch) ? atom : { ...atom, moment };
  });
}
