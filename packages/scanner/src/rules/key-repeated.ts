import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { cost, HOST_DIFFERS } from "../checking/words.ts";

export const keyRepeated: Rule<LoadFaultArguments["key-repeated"]> = defineRule({
  title: "A key appears twice",
  help: "Of two equal keys in one object, Claude Code and Gemini CLI keep the last, and Codex rejects the file.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "misconfigured",
  message: ({ key, loss }, context) => `\`${key}\` stands again further down, so ${cost(loss, context)}.`,
  fix: () => "Merge the two into one.",
});
