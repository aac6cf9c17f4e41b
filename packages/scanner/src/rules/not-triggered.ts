import { type Rule, runRule } from "../checking/index.ts";

/** `needsConsent` is set for a hook that was not run, as nothing could confine it. */
export const notTriggered: Rule<{ id: string; needsConsent?: boolean }> = runRule({
  title: "The gate is not proven either way",
  help: "The hook looks like a gate, but no call was found that it refuses, and no fault that keeps it from refusing.",
  wrongWhen: "It makes no claim that the gate is broken. The gate may work for a call that canarygate could not guess.",
  message: "Nothing proves that this gate blocks.",
  fix: ({ id, needsConsent }) =>
    needsConsent
      ? "Trust the project in its host, or pass --isolation copy to run its hooks without a sandbox."
      : `Declare a canary in .canarygate.json: {"audit": {"gates": {${JSON.stringify(id)}: {"blocks": ["…"]}}}}. If it can't be proven, give it a "skip" reason there.`,
});
