import { flowRule, type HostRule, hostOf, howToReply, ignoredReply, sentence } from "../checking/index.ts";

export const exitCodeOverruled: HostRule<"exit-code-overruled"> = flowRule({
  title: "The blocking exit code is overruled",
  help: "Some events ignore exit codes. On Gemini CLI, JSON output decides alone. At Stop, Claude Code takes exit 2 with a 'no such file' message for a missing script.",
  message({ exitCode, by }, context) {
    const host = hostOf(context);
    const reasons = {
      event: `${host} ignores exit codes on ${context.event ?? "this event"}`,
      json: `it also prints JSON that doesn't refuse, and ${host} goes by the JSON`,
      "missing-file": `its stderr speaks of a missing file, so ${host} takes it for a missing script and goes on`,
    };
    return sentence(`it refuses with exit ${exitCode}, but ${reasons[by]}`);
  },
  fix: ({ by }, context) =>
    by === "missing-file"
      ? "If a script is missing, mend its path. If not, also print a line on stdout, or refuse with JSON."
      : howToReply(context),
  checkGate: ignoredReply("exit-code-overruled"),
});
