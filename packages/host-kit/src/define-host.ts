import { bareTool } from "./common/calls.ts";
import { SNAKE_KEYS } from "./common/keys.ts";
import type { Fields } from "./common/values.ts";
import { eventNamed } from "./matching/subject.ts";
import type { Call, EventRules } from "./model/call.ts";
import type { Hook } from "./model/hook.ts";
import type { Host } from "./model/host.ts";
import type { Session } from "./model/launch.ts";
import type { Loaded } from "./model/load.ts";
import type { RefusalRecipe } from "./model/reply.ts";
import type { RuleRequest } from "./permissions/judge.ts";

type Derived = "load" | "tool" | "routes" | "select" | "payload" | "permission" | "refusal";
type Usual = "keys" | "refusesItself";

/** One host's own rules. What follows from them is the same for all hosts. */
export interface HostRules extends Omit<Host, Derived | Usual>, Partial<Pick<Host, Usual>> {
  load(request: RuleRequest): Loaded;
  /** Matches the name of an MCP server's tool. */
  mcpTool: RegExp;
  /** The call in the form in which this hook gets it, if it does. */
  routed(hook: Hook, call: Call, session: Session): Call | undefined;
  /** Of the loaded hooks that take a call, those that the host starts. By default it starts all. */
  started?(hooks: Hook[], call: Call): Hook[];
  payloadOf(call: Call, session: Session, hook: Hook): Fields;
  /** Gets only the host's own, loaded rules. Absent where no file holds any. */
  permission?: Host["permission"];
  /** Gets only the events on which a refusal counts. */
  refusal(rules: EventRules, reason: string): RefusalRecipe;
}

export function defineHost(own: HostRules): Host {
  const { load, mcpTool, routed, started = (hooks) => hooks, payloadOf, permission, refusal, ...rest } = own;
  const isInForce = ({ host, loaded }: Pick<Hook, "host" | "loaded">) => host === own.name && loaded;
  const host: Host = {
    keys: () => SNAKE_KEYS,
    refusesItself: () => false,
    ...rest,
    load: (request) => load({ ...request, host }),
    tool: (name) =>
      own.tools.find((tool) => tool.name === name) ?? (mcpTool.test(name) ? bareTool(name, "mcp") : undefined),
    routes: (hook, call, session) => routed(hook, call, session) !== undefined,
    select(hooks, call, session) {
      const taking = hooks.filter((hook) => isInForce(hook) && routed(hook, call, session));
      return started(taking, call);
    },
    payload: (hook, call, session) => payloadOf(routed(hook, call, session) ?? call, session, hook),
    permission: (rules, call, session, realPath) => permission?.(rules.filter(isInForce), call, session, realPath),
    refusal(event, reason) {
      const rules = eventNamed(own.events, event);
      return rules && rules.refusal !== "ignored" ? refusal(rules, reason) : undefined;
    },
  };
  return host;
}
