import type { Rules } from "../common/field-rules.ts";
import { type Fields, lookUp } from "../common/values.ts";
import type { EventRules } from "../model/call.ts";
import type { Loss } from "../model/fault.ts";

/** The ways in which an entry under `hooks` can be malformed. */
export type EntryFault =
  "shape" | "no-hooks-list" | "group-field" | "handler-type" | "handler-required" | "handler-field";

/** One host's dialect of `{Event: [{matcher, hooks: [handler]}]}`. */
export interface Grammar {
  events: readonly EventRules[];
  /** Keys beside the events that the host reads for another purpose. */
  otherKeys?: readonly string[];
  /** An event whose value is null has no hooks, and is no fault. */
  forgivesNull?: boolean;
  /** An event may hold one group in place of a list. */
  forgivesLoneGroup?: boolean;
  /** Types of handler that the host runs as another type. */
  typeAliases?: Readonly<Record<string, string>>;
  group: Rules;
  handlers: Readonly<Record<string, { required: readonly string[]; fields: Rules }>>;
  /** What a fault in this field, on this event, costs. The event is empty for a fault of `hooks` itself. */
  loss(fault: EntryFault, event: string, field: string): Loss | "nothing";
}

/** The type that the host runs a handler as. */
export function handlerType({ type }: Fields, grammar?: Grammar): unknown {
  return lookUp(grammar?.typeAliases ?? {}, type) ?? type;
}
