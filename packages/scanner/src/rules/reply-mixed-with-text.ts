import { flowRule, type HostRule, hostOf, ignoredReply } from "../checking/index.ts";

export const replyMixedWithText: HostRule<"reply-mixed-with-text"> = flowRule({
  title: "Other output is printed beside the JSON reply",
  help: "A reply counts only if all of stdout is one JSON object. A banner, a tool's output or a second object makes the host read it as plain text.",
  concernsOneRefusal: true,
  message: (_, context) => `The refusal shares stdout with other text, so ${hostOf(context)} doesn't read it as JSON.`,
  fix: "Print one JSON object and nothing else on stdout. Send all other output to stderr (>&2).",
  checkGate: ignoredReply("reply-mixed-with-text"),
});
