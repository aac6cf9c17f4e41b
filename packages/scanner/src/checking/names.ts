import {
  type EventRules,
  guessedTool,
  type Host,
  hosts,
  isStopEvent,
  nearest,
  type ToolKind,
  toolNames,
  toolOfKind,
} from "@canarygate/hosts";
import type { Subject } from "@canarygate/reading";
import { meansToRefuse } from "./flow.ts";
import { type Analysis, once } from "./rule.ts";

/** A name that no call has. `from` is the host that does have it. */
export interface UnknownName {
  name: string;
  suggestion?: string;
  from?: string;
}

/** What an event that this host lacks was meant to be: its counterpart, or its right spelling. */
export function meantEvent(host: Host, event: string): Omit<UnknownName, "name"> {
  for (const other of hosts) {
    const role = other.events.find(({ name }) => name === event)?.role;
    const counterpart = host.events.find((rules) => rules.role === role && role !== "other");
    if (counterpart) return { suggestion: counterpart.name, from: other.title };
  }
  // A real event of another host is no misspelling of a similar name here.
  if (hosts.some(({ events }) => events.some(({ name }) => name === event))) return {};
  const names = host.events.map(({ name }) => name);
  return { suggestion: nearest(event, names) };
}

/** The hook's event or, if the host has no such event, the one that was meant. */
export const wiredEvent: Analysis<EventRules | undefined> = once(({ host, hook, event }) => {
  const meant = event ? undefined : meantEvent(host, hook.event).suggestion;
  return event ?? host.events.find(({ name }) => name === meant);
});

/** The event of a hook that means to refuse. One that wakes the model is feedback by design, unless it guards an action. */
export function gatedEvent(subject: Subject): EventRules | undefined {
  const event = meansToRefuse(subject) ? wiredEvent(subject) : undefined;
  const guardsAnAction = event?.refusal === "prevents" && !isStopEvent(event);
  return subject.hook.wakes && !guardsAnAction ? undefined : event;
}

/** What a tool that this host lacks was meant to be. */
export function meantTool(host: Host, name: string): UnknownName {
  const successor = successorOn(host, name);
  if (successor) return { name, suggestion: successor };
  const similar = nearest(name, toolNames(host));
  if (similar?.toLowerCase() === name.toLowerCase()) return { name, suggestion: similar };

  for (const other of hosts.filter((candidate) => candidate !== host)) {
    const kind = other.tools.find((tool) => tool.name === (successorOn(other, name) ?? name))?.kind;
    if (kind) return { name, from: other.title, suggestion: counterpartOf(host, name, kind) };
  }
  return { name, suggestion: similar ?? meantMcpTool(host, name) ?? guessedTool(host, name) };
}

function successorOn({ retiredTools }: Host, name: string): string | undefined {
  return Object.hasOwn(retiredTools, name) ? retiredTools[name] : undefined;
}

function counterpartOf(host: Host, name: string, kind: ToolKind): string | undefined {
  const bare = (text: string) => text.toLowerCase().replaceAll("_", "");
  const namesake = host.tools.find((tool) => tool.kind === kind && bare(tool.name).includes(bare(name)));
  return namesake || kind === "other" ? namesake?.name : toolOfKind(host, kind);
}

/** A server's name alone, or another host's way of joining it to a tool. */
function meantMcpTool(host: Host, name: string): string | undefined {
  const joint = name.match(/^mcp(_+)[^_]/)?.[1];
  if (!joint) return undefined;
  const [, server = "", ...tool] = name.split(joint);
  return host.mcpToolName(server, tool.join(joint) || ".*");
}
