import { type HostRule, hostOf, sentence, wiringRule } from "../checking/index.ts";

export const hookUntrusted: HostRule<"hook-untrusted"> = wiringRule({
  title: "The hook isn't trusted",
  help: "Codex runs only hooks that the user has reviewed. Trust is tied to the entry's text and its place in the file, so an edit or an inserted group ends it.",
  wrongWhen:
    "The audit ran as another user or on another machine, such as a CI runner, where nobody has reviewed the hook.",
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
