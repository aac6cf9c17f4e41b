import { flowRule, type HostRule, hostOf, ignoredReply } from "../checking/index.ts";

export const replyOnWrongStream: HostRule<"reply-on-wrong-stream"> = flowRule({
  title: "The JSON reply is on stderr",
  help: "The host parses stdout. JSON on stderr is only a message.",
  concernsOneRefusal: true,
  message: (_, context) => `The JSON refusal goes to stderr, but ${hostOf(context)} reads its reply from stdout.`,
  fix: "Print the JSON on stdout, and nothing else there.",
  checkGate: ignoredReply("reply-on-wrong-stream"),
});
