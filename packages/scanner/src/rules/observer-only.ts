import { basename } from "node:path";
import { dependsOnInput } from "@canarygate/reading";
import { flowRule, howToRefuse, type Rule } from "../checking/index.ts";

const GATE_NAME = /block|deny|prevent|protect|forbid|guard/i;

export const observerOnly: Rule<{ warnsByExit: boolean }> = flowRule({
  title: "The hook only observes",
  help: "The hook is on an event that can block, but never refuses. That is right for a logger or a reminder, and the finding then fails no run, even with `--strict`.",
  wrongWhen: "The hook refuses in a way that the reader doesn't model. The finding is then only a suspicion.",
  effect: "none",
  concernsObserver: true,
  message: ({ warnsByExit }) =>
    warnsByExit ? "It never blocks: its exit 1 only shows a warning." : "It only observes, and never blocks.",
  fix: (_, context) => `Nothing, if that is meant. To refuse, ${howToRefuse(context)}.`,
  check({ intent, event, facts, description }) {
    if (event?.refusal !== "prevents" || intent !== "observer") return undefined;
    const warning = facts.exits.find(
      ({ code, reaches, program, branch }) =>
        code === 1 && reaches && !program && !branch.handlesError && dependsOnInput(branch),
    );
    const soundsLikeGate = facts.scripts.some(
      ({ unit, how }) => how !== "loaded" && GATE_NAME.test(basename(unit.file ?? "")),
    );
    const accepted = description?.as === "advisory" || (!warning && !soundsLikeGate);
    return { args: { warnsByExit: warning !== undefined }, at: warning?.site, certain: true, accepted };
  },
});
