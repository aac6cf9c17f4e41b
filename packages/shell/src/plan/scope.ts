import type { Function as FunctionNode } from "unbash";
import type { Argument, Text } from "../model.ts";

interface Place {
  /** Undefined when only a run could tell. */
  folder: string | undefined;
  previousFolder: string | undefined;
  folderStack: readonly (string | undefined)[];
}

/** What is known of a shell's state at one point. A fork sees its parent and keeps its own changes apart. */
export class Scope {
  place: Place;
  positional: readonly Argument[] | undefined;
  pipefail: boolean;
  readonly #parent: Scope | undefined;
  readonly #variables = new Map<string, Text | undefined>();
  readonly #functions = new Map<string, FunctionNode>();

  constructor(parent?: Scope) {
    this.#parent = parent;
    this.place = parent?.place ?? { folder: undefined, previousFolder: undefined, folderStack: [] };
    this.positional = parent?.positional;
    this.pipefail = parent?.pipefail ?? false;
  }

  get(name: string): Text | undefined {
    return this.#variables.has(name) ? this.#variables.get(name) : this.#parent?.get(name);
  }

  set(name: string, value: Text | undefined): void {
    this.#variables.set(name, value);
  }

  findFunction(name: string): FunctionNode | undefined {
    return this.#functions.get(name) ?? this.#parent?.findFunction(name);
  }

  define(definition: FunctionNode): void {
    this.#functions.set(definition.name.value, definition);
  }

  moveTo(folder: string | undefined, folderStack: Place["folderStack"] = this.place.folderStack): void {
    this.place = { folder, previousFolder: this.place.folder, folderStack };
  }

  /** Takes in a fork that may or may not have run: whatever it changed is no longer known. */
  absorb(fork: Scope): void {
    for (const name of fork.#variables.keys()) this.set(name, undefined);
    for (const definition of fork.#functions.values()) this.define(definition);
    if (fork.place.folder !== this.place.folder) this.moveTo(undefined);
    if (fork.positional !== this.positional) this.positional = undefined;
  }
}
