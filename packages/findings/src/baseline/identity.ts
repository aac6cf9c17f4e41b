import { dirname } from "node:path";
import { type BaselineGate, type HookIdentity, redactText } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import { pathWithin } from "../paths.ts";

/** Where a baseline lies, against which it names files. */
export interface Anchor {
  file: string;
  home: string;
}

/** A path as it reads on every machine that has the project. */
export function portablePath(path: string, { file, home }: Anchor): string {
  const inHome = pathWithin(home, path);
  return pathWithin(dirname(file), path) ?? (inHome === undefined ? path : `~/${inHome}`);
}

export function identityOf(hook: Hook, anchor: Anchor): HookIdentity {
  const { host, event, matcher } = hook;
  // As written, since a host may have filled in this machine's paths.
  const written = typeof hook.handler.command === "string" ? hook.handler.command : hook.command;
  const args = Array.isArray(hook.handler.args) ? hook.handler.args : [];
  const filter = hook.condition === undefined ? matcher : `${matcher} if ${hook.condition}`;
  return {
    host,
    file: portablePath(hook.file, anchor),
    event,
    matcher: filter,
    command: redactText([written, ...args].join(" ")),
  };
}

/** From the most alike down. A gate whose command, matcher or file was edited is still that gate, and must still block. */
const LIKENESS: ReadonlyArray<ReadonlyArray<keyof HookIdentity>> = [
  ["file", "event", "matcher", "command"],
  ["event", "matcher", "command"],
  ["event", "command"],
  ["file", "command"],
  ["file", "event", "matcher"],
];

/** For each of the baseline's gates, the hook that it is now. Only `mayBeEdited` can be one whose command has changed. */
export function matchGates(
  gates: readonly BaselineGate[],
  hooks: readonly Hook[],
  anchor: Anchor,
  mayBeEdited: readonly Hook[],
): Array<Hook | undefined> {
  const free = new Map(hooks.map((hook) => [hook, identityOf(hook, anchor)]));
  const matches: Array<Hook | undefined> = gates.map(() => undefined);
  for (const keys of LIKENESS) {
    for (const [index, gate] of gates.entries()) {
      const isAlike = ([hook, identity]: [Hook, HookIdentity]) =>
        identity.host === gate.host &&
        keys.every((key) => identity[key] === gate[key]) &&
        (keys.includes("command") || mayBeEdited.includes(hook));
      const [hook] = (matches[index] ? undefined : [...free].find(isAlike)) ?? [];
      if (!hook) continue;
      matches[index] = hook;
      free.delete(hook);
    }
  }
  return matches;
}
