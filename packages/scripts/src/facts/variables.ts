import { type Branch, encloses, type Moment } from "./branch.ts";
import { union, type Value } from "./value.ts";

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
    const certain = writes.findLastIndex((write) => encloses(write.branch, branch));
    return union(writes.slice(Math.max(certain, 0)).map((write) => write.value));
  }

  /** Whether this very scope is certain to have the name by now. */
  has(name: string, branch: Branch): boolean {
    return this.writes.get(name)?.some((write) => encloses(write.branch, branch)) ?? false;
  }

  set(name: string, value: Value, moment: Moment): void {
    const kept = this.writes.get(name)?.filter((write) => !encloses(moment.branch, write.branch)) ?? [];
    this.writes.set(name, [...kept, { value: chosenAt(value, moment), branch: moment.branch }]);
  }
}

/** Notes where constants were chosen, so that `code = 2` in a branch counts as that branch's exit. */
export function chosenAt(value: Value, moment: Moment): Value {
  return value.map((atom) => {
    if (atom.kind !== "scalar" && atom.kind !== "text") return atom;
    return atom.moment && !encloses(atom.moment.branch, moment.branch) ? atom : { ...atom, moment };
  });
}
