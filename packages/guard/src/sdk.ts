import { guardHosts, type Json } from "@canarygate/hosts/guard";
import { handleEvent } from "./handle.ts";
import type { GuardOptions } from "./machine/options.ts";

export interface CallbackMatcher {
  matcher?: string;
  hooks: Array<(input: unknown) => Promise<Json>>;
}

/** The guard as in-process callbacks by event, in the shape of the Claude Agent SDK's `hooks` option. */
export function hookCallbacks(options: GuardOptions): Record<string, CallbackMatcher[]> {
  const hooks = [(input: unknown) => handleEvent(input, options)];
  return Object.fromEntries(
    guardHosts[options.host].subscriptions.map(({ event, matcher }) => [
      event,
      [matcher ? { matcher, hooks } : { hooks }],
    ]),
  );
}
