import { misfit } from "../checking/anchors.ts";
import { whereIs } from "../checking/payload.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { fromStdin } from "../checking/words.ts";

export const payloadReadAsText: Rule<{ pattern: string; instead?: string }> = defineRule({
  title: "The whole event is taken for the command",
  help: "Stdin holds a JSON object, so a pattern that is anchored to its start never matches.",
  wrongWhen: "The script takes the command out of the event in a way that the reader doesn't follow.",
  basis: "flow",
  effect: "dead",
  message: ({ pattern }) => `\`${pattern}\` is anchored, but is tested against the whole JSON payload.`,
  fix: ({ instead }) => fromStdin(instead),
  check(subject) {
    const found = misfit(
      subject,
      ({ feed, path, form }) => feed.kind === "stdin" && !feed.empty && path.length === 0 && form === "json",
    );
    if (!found) return undefined;
    const args = { pattern: found.pattern, instead: whereIs(subject, "subject")?.path.join(".") };
    return { ...found, args, experiment: [{ kind: "stdin", from: "subject" }] };
  },
});
