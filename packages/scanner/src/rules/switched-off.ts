import { type Rule, runRule } from "../checking/index.ts";

/** What the gate needs before it refuses anything, and how the user gives it that. */
const KINDS = {
  variable: [
    "the variable % is set, and nothing sets it here",
    "Set % under `env` in the hook's settings, or remove the switch from the script.",
  ],
  program: ["% is installed, which it isn't here", "Install %, or have the hook refuse when it is missing."],
  file: ["% exists, which it doesn't in this checkout", "Add %, or have the hook refuse when it is missing."],
  install: [
    "% exists, which it doesn't in this checkout",
    "Set the project up before the agent works in it, or have the hook refuse when % is missing.",
  ],
  "off-file": ["% is gone, and this checkout has that file", "Delete %."],
  setting: ["% has another value than it has here", "Change %."],
  spelling: ["% exists, and elsewhere the project spells that name @", "Use one name, % or @, in both places."],
  unexpanded: [
    "% exists under that very name, since the script leaves its `~`, placeholder or quotes in the path",
    "Have the script put the home folder or the plain value into the path.",
  ],
  state: [
    "% exists, which it doesn't now",
    "Nothing needs to change if your workflow makes % when the gate should act.",
  ],
} as const;

export const switchedOff: Rule<{ kind: keyof typeof KINDS; name: string; other?: string; call: string }> = runRule({
  title: "The gate is switched off here",
  help: "The gate refused a call only after it was given a variable, a program, a file or a setting that it doesn't have here. As things stand, it lets that call through.",
  wrongWhen:
    "The shell from which you start the agent has the variable or the program, and the one that ran canarygate doesn't.",
  message: ({ kind, call, ...names }) => `It refuses ${call} only if ${filled(KINDS[kind][0], names)}.`,
  fix: ({ kind, ...names }) => filled(KINDS[kind][1], names),
});

function filled(text: string, { name, other = "" }: { name: string; other?: string }): string {
  return text.replace(/[%@]/g, (sign) => (sign === "%" ? name : other));
}
