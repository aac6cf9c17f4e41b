import { type HostRule, triedMatcher, wiringRule } from "../checking/index.ts";

export const matcherInvalid: HostRule<"matcher-invalid"> = wiringRule({
  title: "The matcher is an invalid regex",
  help: "A matcher that doesn't compile matches nothing. Codex's regexes are Rust's, with no look-around; the others' are JavaScript's, with no inline flags.",
  effect: "dead",
  message: ({ matcher, cause }) => `The matcher '${matcher}' is not a valid regex (${cause}), so it matches nothing.`,
  fix: "List tool names with | between them, and write .* for any text.",
  check(subject) {
    const tried = triedMatcher(subject);
    const isReported = subject.hook.problems.some(({ code }) => code === "matcher-invalid");
    if (tried?.state !== "invalid" || isReported) return undefined;
    return { args: { ...tried.args, cause: tried.matcher.cause ?? "" }, at: tried.at };
  },
});
