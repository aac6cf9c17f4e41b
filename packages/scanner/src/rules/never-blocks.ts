import { announcements } from "@canarygate/reading";
import { textAt } from "@canarygate/scripts";
import { flowRule, howToRefuse, insertAfter, type Rule, shellRefusal } from "../checking/index.ts";

export const neverBlocks: Rule<{ because: "message" | "comment" | "empty" | "uncalled" }> = flowRule({
  title: "The hook has no blocking branch",
  help: "The hook is on an event that can block, and either says that it refuses or does nothing at all. No path through it refuses.",
  wrongWhen: "The hook only means to warn, and its message or its opening comment sounds like a refusal.",
  message: ({ because }) =>
    ({
      message: "It says that it refuses, but goes on to exit 0, so it can never block.",
      comment: "It is described as a gate, but has no blocking branch.",
      uncalled:
        "It only defines or exports a function that nothing calls, so it never reads the event and can never block.",
      empty: "It does nothing, so it can never block.",
    })[because],
  fix: ({ because }, context) =>
    because === "uncalled"
      ? "The host runs the file as a program. Make it read the event from stdin, call the function, and answer with the result."
      : `To refuse, ${howToRefuse(context)}. If it is no longer needed, remove it.`,
  check({ host, intent, event, facts, description }) {
    if (event?.refusal !== "prevents" || (intent !== "empty" && intent !== "claims")) return undefined;
    if (intent === "empty")
      return {
        args: { because: facts.uncalled ? "uncalled" : "empty" },
        at: facts.uncalled,
        certain: true,
        witness: "none",
      };
    const at = announcements({ facts, event })[0]?.site;
    if (!at) return { args: { because: "comment" }, at: description?.site, certain: true, witness: "idleness" };
    const refusal = ` && { ${shellRefusal({ host, event: event.name }, "refused")}; }`;
    const edit = /^(echo|printf)\b/.test(textAt(at)) && insertAfter(at, refusal);
    return { args: { because: "message" }, at, certain: true, experiment: [edit] };
  },
});
