import { cost, type HostRule, wiringRule } from "../checking/index.ts";

export const keyRepeated: HostRule<"key-repeated"> = wiringRule({
  title: "A key appears twice",
  help: "Of two equal keys in one object, Claude Code and Gemini CLI keep the last, and Codex rejects the file.",
  message: ({ key, loss }, context) => `\`${key}\` stands again further down, so ${cost(loss, context)}.`,
  fix: "Merge the two into one.",
});
