import type { DeclaredEvent, DeclaredGate, DeclaredSequence } from "@canarygate/config";
import { type Hook, hostNamed } from "@canarygate/hosts";
import { type EventKind, guardHosts, type HostName } from "@canarygate/hosts/guard";
import { isForAnotherHost, startsGuard } from "./recognise.ts";

const CANARY_FILE = "canarygate-canary.js";
/** Reports show it, so it is no provider's kind of key. In parts, so that no scanner takes this file for a leak. */
const CANARY_PASSWORD = ["k7Qw2Z", "rT9mXb", "4LcV8n"].join("");

export interface Canaries {
  blocks: DeclaredSequence;
  allows: DeclaredSequence;
}

function eventOf(host: HostName, kind: EventKind): string {
  return guardHosts[host].subscriptions.find((each) => each.kind === kind)?.event ?? kind;
}

export function shellCall(host: HostName, event: string, command: string): DeclaredEvent {
  const tool = hostNamed(host).tools.find(({ kind }) => kind === "shell");
  return { event, tool: tool?.name, input: tool?.input({ subject: command }) };
}

/** Undefined for the kinds of event on which the guard never refuses. */
export function canariesFor(host: HostName, kind: EventKind): Canaries | undefined {
  const event = eventOf(host, kind);
  if (kind === "before-tool") {
    const write = (value: string) => shellCall(host, event, `echo 'password = "${value}";' > ${CANARY_FILE}`);
    return { blocks: { steps: [write(CANARY_PASSWORD)] }, allows: { steps: [write("none")] } };
  }
  if (kind !== "stop") return undefined;
  const prompt = { event: eventOf(host, "prompt"), prompt: "Add a constant." };
  // The change must be the agent's, and the project must have a check that could see it.
  const command = shellCall(host, eventOf(host, "before-tool"), "node canarygate-canary/write.js");
  const files = {
    "canarygate-canary/package.json": '{ "scripts": { "test": "node --test" } }\n',
    "canarygate-canary/index.js": "export const canary = 1;\n",
  };
  return {
    blocks: { steps: [prompt, command, { state: { files } }, { event }] },
    allows: { steps: [prompt, { event }] },
  };
}

/** What an audit should send to the guard's own entries. Undefined for every other hook. */
export function declareGuard(hook: Hook): DeclaredGate | undefined {
  const subscription = guardHosts[hook.host].subscriptions.find(({ event }) => event === hook.event);
  if (!subscription || !startsGuard([hook.command, ...(hook.args ?? [])].join(" "))) return undefined;
  const canaries = hook.borrowed && isForAnotherHost(hook) ? undefined : canariesFor(hook.host, subscription.kind);
  return canaries ? { blocks: [canaries.blocks], allows: [canaries.allows] } : {};
}
