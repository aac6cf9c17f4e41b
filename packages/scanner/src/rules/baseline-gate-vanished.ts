import { IF_MEANT, type Rule, wiringRule } from "../checking/index.ts";

export const baselineGateVanished: Rule<{ gate: string; file: string }> = wiringRule({
  title: "A proven gate is gone",
  help: "The baseline records a gate that is no longer in the settings. For a gate in one user's own settings, this is only a warning.",
  wrongWhen: "You removed the gate on purpose, or changed both its command and its matcher at once.",
  effect: "none",
  severity: "error",
  message: ({ gate, file }) => `The gate ${gate} is in the baseline, but no longer in ${file}.`,
  fix: `Put it back. ${IF_MEANT}`,
});
