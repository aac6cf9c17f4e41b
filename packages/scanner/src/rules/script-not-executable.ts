import { defineRule, type Rule } from "../checking/rule.ts";
import { failedStarts, isFatal } from "../checking/starts.ts";
import { shown } from "../checking/words.ts";

export const scriptNotExecutable: Rule<{ path: string }> = defineRule({
  title: "The script is not executable",
  help: "A script that is started by its path needs the execute bit. Without it the shell exits 126, and none of it runs.",
  wrongWhen: "The audit saw a copy of the project that has lost its file modes, such as one from a zip file.",
  basis: "wiring",
  effect: "misconfigured",
  message: ({ path }) => `${path} is not executable, so it never starts.`,
  fix: ({ path }) => `Run \`chmod +x ${path}\`, and commit the change of mode.`,
  check: (subject) =>
    failedStarts(subject).map((start) => {
      const { state, file = start.word, site } = start;
      if (state !== "not-executable") return undefined;
      return {
        args: { path: shown(subject, file) },
        at: site,
        certain: isFatal(subject, start),
        mend: [{ kind: "executable", file }],
      };
    }),
});
