// All that a rule may use.
export type * from "../model/fault.ts";
export * from "./absent.ts";
export * from "./anchors.ts";
export * from "./edits.ts";
export * from "./flow.ts";
export * from "./matcher.ts";
export * from "./names.ts";
export * from "./patterns.ts";
export * from "./payload.ts";
export * from "./replies.ts";
export * from "./rule.ts";
export * from "./settings-syntax.ts";
export * from "./starts.ts";
export * from "./words.ts";
