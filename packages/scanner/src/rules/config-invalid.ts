import { defineRule, type Rule } from "../checking/rule.ts";

export const configInvalid: Rule<{ cause: string }> = defineRule({
  title: ".canarygate.json is invalid",
  help: "While the file has a fault, nothing that it declares is checked.",
  wrongWhen: "The file was written for a later release of canarygate.",
  basis: "wiring",
  effect: "fatal",
  message: ({ cause }) => `.canarygate.json can't be used: ${cause}.`,
  fix: () => "Mend it. The JSON Schema in @canarygate/config shows what may stand there.",
  checkSetUp: ({ config }) =>
    config.problems
      .filter(({ kind }) => kind === "invalid")
      .map(({ message, position }) => ({ args: { cause: message }, at: position })),
});
