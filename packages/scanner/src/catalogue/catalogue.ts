import type { Basis, Finding } from "@canarygate/findings";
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

type Based<Arguments> = Catalogue<Arguments> & Record<keyof Arguments, { basis: Basis }>;

const WIRING = /^(program-missing|script-|shebang-|path-|syntax-error|bash-only-syntax|wrong-|refusal-in-background)/;

function based<Arguments>(entries: Catalogue<Arguments>, basis: Basis): Based<Arguments> {
  const all = Object.entries<object>(entries).map(([code, entry]) => [
    code,
    { ...entry, basis: WIRING.test(code) ? "wiring" : basis },
  ]);
  return Object.fromEntries(all);
}

/** The words and the fix for every finding code. */
export const catalogue: Based<FindingArguments> = {
  ...based(settingsCatalogue, "wiring"),
  ...based(scriptCatalogue, "flow"),
  ...based(replyCatalogue, "flow"),
  ...based(probeCatalogue, "run"),
  ...based(baselineCatalogue, "wiring"),
};

/** The catalogue's entry for a finding that this package made. */
export function ruleOf({ code }: Pick<Finding, "code">): (typeof catalogue)[FindingCode] {
  return catalogue[code as FindingCode];
}
