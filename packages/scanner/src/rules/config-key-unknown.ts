import { defineRule, type Rule } from "../checking/rule.ts";

export const configKeyUnknown: Rule<{ cause: string }> = defineRule({
  title: ".canarygate.json has an unknown key",
  help: "An unknown key declares nothing. It is an error if it looks like a misspelling of a known key.",
  wrongWhen: "The key belongs to a later release of canarygate.",
  basis: "wiring",
  effect: "none",
  message: ({ cause }) => `${cause}, so it is ignored.`,
  fix: () => "Correct its spelling, or remove it.",
  checkSetUp: ({ config }) =>
    config.problems
      .filter(({ kind }) => kind !== "invalid")
      .map(({ kind, message, position }) => ({
        args: { cause: message },
        at: position,
        severity: kind === "misspelt" ? "error" : "warning",
      })),
});
