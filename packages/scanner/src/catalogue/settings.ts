import type { Catalogue } from "./entry.ts";

/** Faults in settings files and in how a hook is wired. */
export type SettingsArguments = Record<never, never>;

export const settingsCatalogue: Catalogue<SettingsArguments> = {};
