import type { LoadFaultArguments } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf, sentence } from "../checking/words.ts";

export const hookUntrusted: Rule<LoadFaultArguments["hook-untrusted"]> = defineRule({
  title: "The hook isn't trusted",
  help: "Codex runs only hooks that the user has reviewed. Trust is tied to the entry's text and its place in the file, so an edit or an inserted group ends it.",
  wrongWhen:
    "The audit ran as another user or on another machine, such as a CI runner, where nobody has reviewed the hook.",
  basis: "wiring",
  effect: "misconfigured",
  message({ why }, context) {
    const states = {
      new: "it has never been reviewed and trusted",
      modified: "its entry was modified after you trusted it",
      moved: "it has moved within the file since you trusted it",
    };
    return sentence(`${states[why]}, so ${hostOf(context)} skips it`);
  },
  fix: ({ step }) => `${step} In CI, pass --assume-trusted.`,
});
