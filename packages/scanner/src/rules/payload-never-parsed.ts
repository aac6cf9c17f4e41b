import { flowRule, insertAfter, insertBefore, type Rule } from "../checking/index.ts";

export const payloadNeverParsed: Rule<{ field: string }> = flowRule({
  title: "The event is never parsed",
  help: "Stdin gives text. In JavaScript, a field of a string is `undefined`, with no error.",
  wrongWhen: "A function that the reader doesn't follow parses the text.",
  message: ({ field }) => `\`${field}\` is read from the event's text, which was never parsed as JSON.`,
  fix: "Pass the text to `JSON.parse` first.",
  checkGate({ facts: { fields, sources, complete } }) {
    const read = fields.find(({ feed, site }) => feed.kind === "stdin" && site.source.language === "javascript");
    if (!read || !complete || sources.some(({ text }) => /parse|json\b/.test(text))) return undefined;
    const experiment = [insertBefore(read.feed.site, "JSON.parse("), insertAfter(read.feed.site, ")")];
    return { args: { field: read.path.join(".") }, at: read.site, experiment };
  },
});
