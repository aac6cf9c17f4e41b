import type { Catalogue } from "./entry.ts";
import { type InputArguments, inputCatalogue } from "./script/input.ts";
import { type LanguageArguments, languageCatalogue } from "./script/language.ts";
import { type StartArguments, startCatalogue } from "./script/start.ts";
import { type StatusArguments, statusCatalogue } from "./script/status.ts";

/** Faults in a hook's command and scripts. */
export type ScriptArguments = StartArguments & LanguageArguments & InputArguments & StatusArguments;

export const scriptCatalogue: Catalogue<ScriptArguments> = {
  ...startCatalogue,
  ...languageCatalogue,
  ...inputCatalogue,
  ...statusCatalogue,
};
