import { fieldOf, flowRule, fromStdin, misfit, type Rule } from "../checking/index.ts";

export const payloadReadAsText: Rule<{ pattern: string; instead?: string }> = flowRule({
  title: "The whole event is taken for the command",
  help: "Stdin holds a JSON object, so a pattern that is anchored to its start never matches.",
  wrongWhen: "The script takes the command out of the event in a way that the reader doesn't follow.",
  message: ({ pattern }) => `\`${pattern}\` is anchored, but is tested against the whole JSON payload.`,
  fix: fromStdin,
  checkGate(subject) {
    const found = misfit(
      subject,
      ({ feed, path, form }) => feed.kind === "stdin" && !feed.empty && path.length === 0 && form === "json",
    );
    const instead = fieldOf(subject, "subject");
    return found && { ...found, args: { ...found.args, instead }, experiment: [{ kind: "stdin", from: "subject" }] };
  },
});
