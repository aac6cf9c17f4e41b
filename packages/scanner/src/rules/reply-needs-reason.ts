import { flowRule, type HostRule, hostOf, ignoredReply } from "../checking/index.ts";

export const replyNeedsReason: HostRule<"reply-needs-reason"> = flowRule({
  title: "The refusal has no reason",
  help: "Codex and Gemini CLI honour a blocking exit code only if it comes with text. Codex also needs a reason in a JSON refusal.",
  concernsOneRefusal: true,
  message: ({ where }, context) =>
    where === "stderr"
      ? `It exits 2 with no reason on stderr, which ${hostOf(context)} doesn't count as a refusal.`
      : `The refusal has no \`${where}\`, without which ${hostOf(context)} ignores it.`,
  fix: ({ where }) =>
    where === "stderr" ? "Print the reason on stderr (>&2) before exit 2." : `Give the reason in \`${where}\`.`,
  checkGate: ignoredReply("reply-needs-reason"),
});
