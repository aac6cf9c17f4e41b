import type { Catalogue } from "./entry.ts";

/** Faults in a hook's command and scripts. */
export type ScriptArguments = Record<never, never>;

export const scriptCatalogue: Catalogue<ScriptArguments> = {};
