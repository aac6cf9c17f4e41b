import { cost, type HostRule, mendSyntax, wiringRule } from "../checking/index.ts";

export const settingsRejected: HostRule<"settings-unparseable"> = wiringRule({
  title: "The hook is lost with an unparseable file",
  help: "A hook that is sound in itself never runs if the host can't parse its settings.",
  message: ({ cause, loss }, context) =>
    `${loss === "host" ? "A settings file keeps it from loading" : "Its settings file is invalid"}: ${cause}, so ${cost(loss, context)}.`,
  ...mendSyntax,
});
