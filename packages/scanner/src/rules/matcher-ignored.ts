import { type Rule, triedMatcher, wiringRule } from "../checking/index.ts";

export const matcherIgnored: Rule<{ matcher: string }> = wiringRule({
  title: "This event ignores its matcher",
  help: "On prompt and stop events the hook runs every time, whatever the matcher says.",
  effect: "none",
  message: ({ matcher }, { event }) => `${event} ignores the matcher '${matcher}', so the hook runs every time.`,
  fix: "Remove the matcher, and filter in the script if you need to.",
  check(subject) {
    const tried = triedMatcher(subject);
    if (tried?.state !== "all" || tried.event.matcherOn || tried.event.role === "other") return undefined;
    return !/^\s*(\.?\*)?\s*$/.test(tried.args.matcher) && tried;
  },
});
