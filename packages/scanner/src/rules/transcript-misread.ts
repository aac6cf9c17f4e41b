import { type Rule, runRule } from "../checking/index.ts";

/** `field` holds the agent's last message, on an event that has one. */
export const transcriptMisread: Rule<{ writtenFor: string; field?: string }> = runRule({
  title: "The hook reads another host's transcript format",
  help: "Each host writes its transcript in a format of its own. This gate refused a call once the transcript was written as another host writes it, and finds nothing in this host's.",
  wrongWhen:
    "It looks for a kind of line that the host writes only in longer sessions than the one turn that is tried.",
  effect: "dead",
  message: ({ writtenFor }, { host }) =>
    `It looks for the lines of a ${writtenFor} transcript, which ${host?.title ?? "this host"} doesn't write.`,
  fix: ({ field }) =>
    field
      ? `Read the agent's last message from \`${field}\` in the event.`
      : "Read the transcript in this host's own format.",
});
