import type { Call, Host } from "@canarygate/host-kit";
import { nearest } from "@canarygate/host-kit";
import { hosts } from "./registry.ts";

/** A name in a call that the host would never send. No hook or rule would take such a call, so it would look allowed. */
export interface CallFault {
  written: string;
  meant?: string;
  message: string;
}

/** Checks the names in a call that a person wrote, against the hosts that it may be meant for. */
export function checkCall(call: Partial<Call>, candidates: readonly Host[] = hosts): CallFault | undefined {
  const { event, tool, input = {} } = call;
  const events = candidates.flatMap((host) => host.events.map(({ name }) => name));
  if (event !== undefined && !events.includes(event)) {
    return faultOf("There is no event", event, events);
  }
  if (tool === undefined) return undefined;
  if (!candidates.some((host) => hasTool(host, tool))) {
    const names = candidates.flatMap((host) => host.tools.map(({ name }) => name));
    const kind = hosts.map((host) => host.tool(tool)?.kind).find((found) => found && found !== "other");
    const counterpart = candidates.flatMap((host) => host.tools).find((other) => other.kind === kind)?.name;
    const titles = candidates.length === 1 ? `${candidates[0]?.title} has` : "There is";
    return faultOf(`${titles} no tool`, tool, names, counterpart);
  }
  const known = candidates.flatMap((host) => host.tool(tool) ?? []);
  const fields = known.every((one) => one.fields) ? known.flatMap((one) => one.fields ?? []) : [];
  const stray = Object.keys(input).find((key) => fields.length > 0 && !fields.includes(key));
  // A field that is new to us does no harm beside the one that says what the call is about.
  const [main = ""] = fields;
  const meant = stray && (nearest(stray, fields) ?? (main in input ? undefined : main));
  if (!stray || !meant || meant in input) return undefined;
  return faultOf(`${tool} has no input field`, stray, [], meant);
}

function hasTool(host: Host, name: string): boolean {
  const others = [...host.otherToolNames, ...host.events.flatMap(({ toolAliases = [] }) => toolAliases)];
  return host.tool(name) !== undefined || others.includes(name) || Object.hasOwn(host.retiredTools, name);
}

function faultOf(lack: string, written: string, known: readonly string[], otherwise?: string): CallFault {
  const meant = nearest(written, known) ?? otherwise;
  const hint = meant ? `Did you mean ${meant}?` : `The known ones are ${[...new Set(known)].join(", ")}.`;
  return { written, meant, message: `${lack} called ${written}. ${hint}` };
}
