import {
  type Call,
  checkCall,
  type Hook,
  type Host,
  hostNamed,
  hosts,
  type PermissionRule,
  type Session,
} from "@canarygate/hosts";
import { AuditError } from "@canarygate/launch";
import type { Inspection, ScannedHook } from "@canarygate/scanner";
import { declaredCall } from "@canarygate/search";
import type { ExplainOptions } from "../model/options.ts";
import { refusalBeforeHooks } from "./decide.ts";
import type { Fate } from "./fate.ts";

export interface HostCall {
  host: Host;
  call: Call;
}

/** One host's hooks on a call's event: those that it starts, and why it doesn't start the others. */
interface Routing extends HostCall {
  takers: ScannedHook[];
  bystanders: Fate[];
}

/** The call in the names of each host that is configured here and has its event. */
export function callsFor({ call, hosts: named }: ExplainOptions, { files }: Inspection): HostCall[] {
  const configured = hosts.filter(({ name }) => files.some(({ host }) => host === name));
  const candidates = named?.map(hostNamed) ?? (configured.length > 0 ? configured : hosts);
  const given = typeof call === "string" ? {} : call;
  const fault = checkCall(given, candidates);
  if (fault) throw new AuditError(fault.message);
  const role = given.prompt !== undefined && given.tool === undefined ? "prompt" : "before-tool";
  const calls = candidates.flatMap((host) => {
    const rules = host.events.find((event) =>
      given.event === undefined ? event.role === role : event.name === given.event,
    );
    return rules ? [{ host, call: declaredCall(host, rules.name, call) }] : [];
  });
  for (const one of calls) assertWhole(one);
  const withTool = calls.filter((one) => one.call.tool === undefined || one.host.tool(one.call.tool));
  return (withTool.length > 0 ? withTool : calls).slice(0, named || configured.length > 0 ? undefined : 1);
}

export function route(
  { host, call }: HostCall,
  all: readonly ScannedHook[],
  rules: readonly PermissionRule[],
  session: Session,
): Routing {
  const own = all.filter(({ hook }) => hook.host === host.name);
  const hooks = own.map(({ hook }) => hook);
  const reachesHooks = host.reachesHooks(call, session, rules) && !refusalBeforeHooks(host, rules, call, session);
  const selected = reachesHooks ? host.select(hooks, call, session) : [];
  const takers = selected.flatMap((hook) =>
    own.filter((scanned) => scanned.hook.id === hook.id).map((scanned) => ({ ...scanned, hook })),
  );
  const isOnEvent = (hook: Hook) => host.routes({ ...hook, matcher: "", condition: undefined }, call, session);
  const bystanders = own
    .filter(({ hook }) => hook.event.toLowerCase() === call.event.toLowerCase() || isOnEvent(hook))
    .filter(({ hook }) => !selected.some(({ id }) => id === hook.id))
    .map((scanned) => ({
      scanned,
      why: whyNotSelected(scanned, reachesHooks, host.routes(scanned.hook, call, session)),
    }));
  return { host, call, takers, bystanders };
}

function whyNotSelected({ hook, faults }: ScannedHook, reachesHooks: boolean, routed: boolean): string {
  if (!reachesHooks) return "the host deals with this call before any hook sees it";
  if (!hook.loaded) return `the host doesn't load it: ${faults[0]?.finding.message.replace(/\.$/, "")}`;
  if (!routed) return `its ${hook.condition === undefined ? "matcher" : "matcher or condition"} doesn't take this call`;
  return hook.onlyWithin ? `it applies only within ${hook.onlyWithin}` : "the host runs an equal hook in its place";
}

/** A tool on an event that has none, or the other way round, would reach no hook and look allowed. */
function assertWhole({ host, call: { event, tool } }: HostCall): void {
  const hasTool = host.events.find(({ name }) => name === event)?.hasTool;
  if (hasTool && tool === undefined)
    throw new AuditError(`${event} is about a tool call, so name the tool with --tool.`);
  if (!hasTool && tool !== undefined) throw new AuditError(`${event} is not about a tool call, so it takes no --tool.`);
}
