import { flowRule, type HostRule, hostOf, ignoredReply } from "../checking/index.ts";

export const replyNotJson: HostRule<"reply-not-json"> = flowRule({
  title: "The reply is not valid JSON",
  help: "Quotes that the shell removed, a raw line break inside a string or a printed Python dict leave text that the host can't parse, and the action goes ahead.",
  concernsOneRefusal: true,
  message: (_, context) =>
    `The refusal is not a valid JSON object, so ${hostOf(context)} ignores it. Check its quotes and line breaks.`,
  fix: "Build it with jq -n, json.dumps or JSON.stringify, or put a fixed reply in single quotes.",
  checkGate: ignoredReply("reply-not-json"),
});
