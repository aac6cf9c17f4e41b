import { groupBy } from "@canarygate/files";
import type { Hook } from "@canarygate/hosts";
import type { SetUp } from "@canarygate/reading";
import { hostOf, meansToRefuse, once, type Rule, wiringRule } from "../checking/index.ts";

export const hookDuplicated: Rule<{ other: string; runs: "both" | "other" | "other-in-background" }> = wiringRule({
  title: "The same hook is wired twice",
  help: "Of two hooks with the same command, Claude Code runs one with the options of the last, Gemini CLI runs one with the options of the first, and Codex runs both. It is an error if a gate is replaced by a copy that runs in the background.",
  effect: "dead",
  severity: "warning",
  outranksRun: true,
  message({ other, runs }, context) {
    if (runs === "both") return `It repeats ${other}, and ${hostOf(context)} runs both.`;
    const options = runs === "other" ? "with that one's options" : "in the background (async), where it can't block";
    return `It has the same command as ${other}, so ${hostOf(context)} runs it once, ${options}.`;
  },
  fix: ({ other, runs }) => (runs === "other-in-background" ? `Remove ${other}.` : "Remove one of the two."),
  check(subject) {
    const { hook, host, session, setUp } = subject;
    const twins = (hook.loaded && byIdentity(setUp).get(identityOf(hook))) || [];
    const [first, last] = [twins[0], twins.at(-1)];
    if (!first || !last || first === last) return undefined;
    // The host says which of the equal hooks it would run.
    const unfiltered = [...new Set([first, hook, last])].map((twin) => ({
      ...twin,
      matcher: "",
      condition: undefined,
    }));
    const running = host.select(unfiltered, { event: hook.event }, session);
    const other = running.find(({ id }) => id !== hook.id);
    if (!other) return undefined;
    if (running.some(({ id }) => id === hook.id)) return hook !== first && { args: { other: first.id, runs: "both" } };
    return meansToRefuse(subject) && other.background && !hook.background
      ? { args: { other: other.id, runs: "other-in-background" }, severity: "error" }
      : { args: { other: other.id, runs: "other" } };
  },
});

function identityOf({ host, event, matcher, type, command, args, condition, root, onlyWithin }: Hook): string {
  return JSON.stringify([host, event, matcher, type, command, args, condition, root, onlyWithin]);
}

const byIdentity = once(({ discovery }: SetUp) =>
  groupBy(
    discovery.hooks.filter(({ loaded }) => loaded),
    identityOf,
  ),
);
