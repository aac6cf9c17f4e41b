import type { EventRules, ToolKind } from "../model/call.ts";
import type { Host } from "../model/host.ts";

/** What people, and other agents' settings, call a tool whose name they haven't looked up. Case and `_` don't count. */
const GUESSES: ReadonlyArray<[ToolKind, RegExp]> = [
  ["shell", /^((run)?(shell|bash)(tool|command)?|sh|terminal|(run|exec|execute)(command)?|command)$/],
  ["write", /^(write(file|tool)?|create(file)?|filewrite)$/],
  ["edit", /^(edit(file|tool)?|fileedit|strreplace|update)$/],
  ["read", /^(read(file|tool)?|fileread|view)$/],
  ["fetch", /^fetch$/],
  ["agent", /^subagent$/],
];

/** With an event, also the further names that its matchers know. */
export function toolNames(host: Host, event?: EventRules): string[] {
  return [...host.tools.map(({ name }) => name), ...host.otherToolNames, ...(event?.toolAliases ?? [])];
}

/** The host's tool of a kind. A host without a tool that only edits uses the one that writes. */
export function toolOfKind({ tools }: Host, kind: ToolKind): string | undefined {
  const ofKind = (wanted: ToolKind) => tools.find((tool) => tool.kind === wanted)?.name;
  return ofKind(kind) ?? (kind === "edit" ? ofKind("write") : undefined);
}

/** The host's tool for which this is a usual guess. */
export function guessedTool(host: Host, name: string): string | undefined {
  const [kind] = GUESSES.find(([, names]) => names.test(name.toLowerCase().replaceAll("_", ""))) ?? [];
  return kind && toolOfKind(host, kind);
}
