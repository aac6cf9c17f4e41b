import type { Catalogue } from "./entry.ts";

/** What only running a hook can show. */
export type ProbeArguments = Record<never, never>;

export const probeCatalogue: Catalogue<ProbeArguments> = {};
