import { narrow, wholeOf } from "@canarygate/scripts";
import { flowRule, insertBefore, type Rule } from "../checking/index.ts";

export const variableNotExported: Rule<{ name: string }> = flowRule({
  title: "A variable isn't exported to the program that reads it",
  help: "A shell's variable stays in that shell. Python or Node finds it in the environment only after `export`.",
  wrongWhen: "The variable is already in the agent's environment, so that the shell passes it on.",
  message: ({ name }) => `\`${name}\` is set but not exported, so the program that reads it finds nothing.`,
  fix: ({ name }) => `Write \`export ${name}\` after the line that sets it.`,
  checkGate: ({ facts }) =>
    [...facts.eventVariables].map((name) => {
      const inAny = (pattern: string) => facts.sources.some(({ text }) => new RegExp(pattern, "m").test(text));
      const isRead = inAny(String.raw`(?:environ|getenv|process\.env)(?:\.get)?[.([]\\?["']?${name}\b`);
      if (!isRead) return undefined;
      // A second assignment may be the one in front of the program, which exports it.
      const isExported = inAny(
        String.raw`^[^#\n]*(?:export|declare -\w*x)\b.*\b${name}\b|set -\w*a|allexport|\b${name}=[^]*\b${name}=`,
      );
      if (isExported) return undefined;
      const shells = facts.sources.filter(({ language }) => language === "shell");
      const at = shells.map((source) => narrow(wholeOf(source), new RegExp(`(?<=^\\s*)${name}=`, "m"))).find(Boolean);
      return at && { args: { name }, at, mend: [insertBefore(at, `export ${name}; `)] };
    }),
});
