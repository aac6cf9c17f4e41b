import { gatedEvent, type HostRule, hostOf, ignoredReply, isGate, wiringRule } from "../checking/index.ts";

export const refusalInBackground: HostRule<"refusal-in-background"> = wiringRule({
  title: "The gate runs in the background",
  help: "The host doesn't wait for an async hook, so the action has gone ahead by the time that it refuses.",
  wrongWhen: "The hook only means to report, and uses a refusal's exit code for that.",
  effect: "dead",
  message: ({ cause }, context) =>
    `With ${cause}, it runs in the background, and ${hostOf(context)} doesn't wait for its refusal.`,
  fix: ({ cause }) => `Remove ${cause}.`,
  check(subject) {
    const { background, wakes } = subject.hook;
    const cause = wakes ? '"asyncRewake": true' : '"async": true';
    // A launcher has code for a refusal, whichever script it starts.
    const { complete, sources } = subject.facts;
    const certain = complete && sources.filter(({ file, language }) => file && language !== "data").length <= 1;
    return background && gatedEvent(subject)?.refusal === "prevents"
      ? { args: { cause }, certain, witness: "refusal" }
      : isGate(subject) && ignoredReply("refusal-in-background")(subject);
  },
});
