import { flowRule, type HostRule, hostOf, ignoredReply } from "../checking/index.ts";

export const replyVoidedByExit: HostRule<"reply-voided-by-exit"> = flowRule({
  title: "The exit code makes the host discard the JSON reply",
  help: "Codex reads JSON only from a hook that exits 0.",
  concernsOneRefusal: true,
  message: ({ exitCode }, context) =>
    `It prints a JSON refusal but exits ${exitCode}, and ${hostOf(context)} reads JSON only on exit 0.`,
  fix: "Exit 0 after printing the JSON.",
  checkGate: ignoredReply("reply-voided-by-exit"),
});
