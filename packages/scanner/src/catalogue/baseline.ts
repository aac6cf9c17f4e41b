import type { Catalogue } from "./entry.ts";

/** Differences from the baseline. */
export type BaselineArguments = Record<never, never>;

export const baselineCatalogue: Catalogue<BaselineArguments> = {};
