import { type Rule, wiringRule } from "../checking/index.ts";

export const baselineInvalid: Rule<{ cause: string }> = wiringRule({
  title: "The baseline can't be read",
  help: "Without its baseline, a run can't tell whether a gate has gone, so it fails.",
  wrongWhen: "The baseline was written by a later release of canarygate.",
  effect: "fatal",
  message: ({ cause }) => `The baseline can't be used: ${cause}.`,
  fix: "Restore it from version control, upgrade canarygate, or delete it and run `canarygate run --update-baseline`.",
});
