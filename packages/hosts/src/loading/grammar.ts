import type { EventRules } from "../model/call.ts";
import type { Loss } from "../model/problem.ts";
import type { Rules } from "../rules.ts";

/** The ways in which an entry under `hooks` can be malformed. */
export type Defect = "shape" | "no-hooks-list" | "group-field" | "handler-type" | "handler-required" | "handler-field";

/** One host's dialect of `{Event: [{matcher, hooks: [handler]}]}`. */
export interface Grammar {
  events: readonly EventRules[];
  /** Keys beside the events that the host reads for another purpose. */
  otherKeys?: readonly string[];
  /** An event whose value is null has no hooks, and is no defect. */
  forgivesNull?: boolean;
  group: Rules;
  handlers: Readonly<Record<string, { required: readonly string[]; fields: Rules }>>;
  /** What a defect in this field, on this event, costs. The event is empty for a defect of `hooks` itself. */
  loss(defect: Defect, event: string, field: string): Loss | "nothing";
}
