import { type ConfigArguments, configCatalogue } from "./config.ts";
import type { Catalogue } from "./entry.ts";
import { type LoadingArguments, loadingCatalogue } from "./loading.ts";
import { type MatchingArguments, matchingCatalogue } from "./matching.ts";
import { type OptionsArguments, optionsCatalogue } from "./options.ts";

/** Faults in settings files and in how a hook is wired. */
export type SettingsArguments = LoadingArguments & MatchingArguments & OptionsArguments & ConfigArguments;

export const settingsCatalogue: Catalogue<SettingsArguments> = {
  ...loadingCatalogue,
  ...matchingCatalogue,
  ...optionsCatalogue,
  ...configCatalogue,
};
