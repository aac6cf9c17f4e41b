import * as z from "zod/mini";
import { canarySchemas, type DeclaredCanary } from "./audit-schema.ts";

/** `.canarygate-baseline.json`, and one user's own part of it. */
export function baselineSchema() {
  const text = z.string();
  const hook = z.object({ host: text, event: text, matcher: text, command: text });
  const place = {
    /** Relative to the baseline, or starting with `~/`. */
    file: text,
    /** It stands in one user's own settings, which others don't have. */
    personal: z.optional(z.literal(true)),
  };
  const canary = canarySchemas().canary as z.ZodMiniType<DeclaredCanary>;
  const gate = z.extend(hook, {
    ...place,
    /** The call that it was proven to refuse. */
    canary: z.optional(canary),
    /** Its proven rules, where it has several, each with the call that it refused. */
    rules: z.optional(z.array(z.object({ text, canary }))),
    /** A digest of its scripts as they were then. The first release wrote none. */
    fingerprint: z.optional(text),
  });
  const accepted = z.extend(z.partial(hook), {
    ...place,
    code: text,
    /** For a finding about one rule, a digest of that rule. */
    rule: z.optional(text),
  });
  return z.object({ version: z.literal(1), gates: z.array(gate), accepted: z.array(accepted) });
}

export type Baseline = z.infer<ReturnType<typeof baselineSchema>>;
export type BaselineGate = Baseline["gates"][number];
/** A finding that fails no run. One about a whole file has no hook's fields. */
export type AcceptedFinding = Baseline["accepted"][number];
/** Names a hook without its place in any list, so that reordering changes nothing. */
export type HookIdentity = Pick<BaselineGate, "host" | "file" | "event" | "matcher" | "command">;
