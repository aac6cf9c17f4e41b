import { type Rule, wiringRule } from "../checking/index.ts";

export const configInvalid: Rule<{ cause: string }> = wiringRule({
  title: ".canarygate.json is invalid",
  help: "While the file has a fault, nothing that it declares is checked.",
  wrongWhen: "The file was written for a later release of canarygate.",
  effect: "fatal",
  message: ({ cause }) => `.canarygate.json can't be used: ${cause}.`,
  fix: "Mend it. The JSON Schema in @canarygate/config shows what may stand there.",
  checkSetUp: ({ config }) =>
    config.problems.map(({ kind, message: cause, position: at }) => kind === "invalid" && { args: { cause }, at }),
});
