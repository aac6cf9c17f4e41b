import type { EventRules } from "../model/call.ts";
import { SNAKE_KEYS } from "./keys.ts";

/** What events of one kind have in common, on every host. */
export type EventTraits = Omit<EventRules, "name">;

export const GATE: EventTraits = { role: "other", refusal: "prevents", hasTool: false };
export const NOTICE: EventTraits = { role: "other", refusal: "ignored", hasTool: false };

export const ON_TOOL: Pick<EventTraits, "hasTool" | "matcherOn"> = { hasTool: true, matcherOn: SNAKE_KEYS.tool };
export const BEFORE_TOOL: EventTraits = { role: "before-tool", refusal: "prevents", ...ON_TOOL };
export const ON_PERMISSION: EventTraits = { role: "permission", refusal: "prevents", ...ON_TOOL };
export const AFTER_TOOL: EventTraits = { role: "after-tool", refusal: "feedback", ...ON_TOOL };
