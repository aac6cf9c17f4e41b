import { type BaselineArguments, baselineCatalogue } from "./baseline.ts";
import type { Catalogue } from "./entry.ts";
import { type ProbeArguments, probeCatalogue } from "./probe.ts";
import { type ReplyArguments, replyCatalogue } from "./reply.ts";
import { type ScriptArguments, scriptCatalogue } from "./script.ts";
import { type SettingsArguments, settingsCatalogue } from "./settings.ts";

export type FindingArguments = SettingsArguments &
  ScriptArguments &
  ReplyArguments &
  ProbeArguments &
  BaselineArguments;

export type FindingCode = keyof FindingArguments;

/** The words and the fix for every finding code. */
export const catalogue: Catalogue<FindingArguments> = {
  ...settingsCatalogue,
  ...scriptCatalogue,
  ...replyCatalogue,
  ...probeCatalogue,
  ...baselineCatalogue,
};
