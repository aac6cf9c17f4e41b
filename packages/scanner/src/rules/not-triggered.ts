import { type Rule, runRule } from "../checking/index.ts";

/** What to do where a declared canary wouldn't help. */
const REMEDIES = {
  consent: "Trust the project in its host, or pass --isolation copy to run its hooks without a sandbox.",
  time: "Give each launch more time with --timeout.",
};

export const notTriggered: Rule<{ id: string; needs?: keyof typeof REMEDIES | "host" }> = runRule({
  title: "The gate is not proven either way",
  help: "The hook looks like a gate, but no call was found that it refuses, and no fault that keeps it from refusing.",
  wrongWhen: "It makes no claim that the gate is broken. The gate may work for a call that canarygate could not guess.",
  message: "Nothing proves that this gate blocks.",
  fix: ({ id, needs }) => {
    const declare = (gate: string) => `in .canarygate.json: {"audit": {"gates": {${JSON.stringify(id)}: ${gate}}}}.`;
    if (needs === "host") return `Try it in the agent, and then record that ${declare('{"skip": "…"}')}`;
    return needs
      ? REMEDIES[needs]
      : `Declare a canary ${declare('{"blocks": ["…"]}')} If it can't be proven, give it a "skip" reason there.`;
  },
});
