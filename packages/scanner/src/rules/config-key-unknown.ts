import { type Rule, wiringRule } from "../checking/index.ts";

export const configKeyUnknown: Rule<{ cause: string }> = wiringRule({
  title: ".canarygate.json has an unknown key",
  help: "An unknown key declares nothing. It is an error if it looks like a misspelling of a known key.",
  wrongWhen: "The key belongs to a later release of canarygate.",
  effect: "none",
  message: ({ cause }) => `${cause}, so it is ignored.`,
  fix: "Correct its spelling, or remove it.",
  checkSetUp: ({ config }) =>
    config.problems.map(
      ({ kind, message: cause, position: at }) =>
        kind !== "invalid" && { args: { cause }, at, severity: kind === "misspelt" ? "error" : "warning" },
    ),
});
