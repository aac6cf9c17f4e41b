import type { EventRole, Host, HostName, ToolKind } from "@canarygate/hosts";
import type { Tree } from "../support/place.ts";

export const SETTINGS_FILE: Record<HostName, string> = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
  copilot: ".github/hooks/gates.json",
};

function eventFor(host: Host, role: EventRole): string {
  // Of two names for one event, the scripts here need the one that brings `tool_input`.
  const named = host.events.filter((candidate) => candidate.role === role);
  const event = named.find(({ name }) => host.keys(name).input === "tool_input") ?? named[0];
  if (!event) throw new Error(`${host.title} has no ${role} event`);
  return event.name;
}

export function toolFor(host: Host, ...kinds: ToolKind[]) {
  const tool = host.tools.find(({ kind }) => kinds.includes(kind));
  if (!tool) throw new Error(`${host.title} has no ${kinds[0]} tool`);
  return tool;
}

export interface Gate {
  role: EventRole;
  matcher?: string;
  /** The body of a bash script, which finds the payload in `$event`. */
  script: string;
}

/** A project's hook scripts and the settings that wire them, with `more` at the settings' top level. */
export function wire(host: Host, gates: readonly Gate[], more: object = {}): Tree {
  const hooks: Record<string, object[]> = {};
  const scripts: Tree = {};
  for (const [index, { role, matcher, script }] of gates.entries()) {
    const event = eventFor(host, role);
    const file = `hooks/gate-${index}.sh`;
    hooks[event] = [...(hooks[event] ?? []), { matcher, hooks: [{ type: "command", command: `./${file}` }] }];
    scripts[file] = `#!/usr/bin/env bash\nevent=$(cat)\n${script}\n`;
  }
  return { ...scripts, [SETTINGS_FILE[host.name]]: { hooks, ...more } };
}
