import { insertAfter, insertBefore } from "../checking/edits.ts";
import { isGate } from "../checking/flow.ts";
import { defineRule, type Rule } from "../checking/rule.ts";

export const payloadNeverParsed: Rule<{ field: string }> = defineRule({
  title: "The event is never parsed",
  help: "Stdin gives text. In JavaScript, a field of a string is `undefined`, with no error.",
  wrongWhen: "A function that the reader doesn't follow parses the text.",
  basis: "flow",
  effect: "dead",
  message: ({ field }) => `\`${field}\` is read from the event's text, which was never parsed as JSON.`,
  fix: () => "Pass the text to `JSON.parse` first.",
  check(subject) {
    const { fields, sources, complete } = subject.facts;
    const read = fields.find(({ feed, site }) => feed.kind === "stdin" && site.source.language === "javascript");
    if (!isGate(subject) || !read || !complete || sources.some(({ text }) => /parse|json\b/.test(text)))
      return undefined;
    const experiment = [insertBefore(read.feed.site, "JSON.parse("), insertAfter(read.feed.site, ")")];
    return { args: { field: read.path.join(".") }, at: read.site, certain: false, experiment };
  },
});
