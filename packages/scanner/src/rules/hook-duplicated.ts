import type { Discovery } from "@canarygate/config";
import type { Hook } from "@canarygate/hosts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { HOST_DIFFERS, hostOf } from "../checking/words.ts";

export const hookDuplicated: Rule<{ other: string; runs: "both" | "other" | "other-in-background" }> = defineRule({
  title: "The same hook is wired twice",
  help: "Of two hooks with the same command, Claude Code runs one with the options of the last, Gemini CLI runs one with the options of the first, and Codex runs both. It is an error if a gate is replaced by a copy that runs in the background.",
  wrongWhen: HOST_DIFFERS,
  basis: "wiring",
  effect: "dead",
  severity: "warning",
  message({ other, runs }, context) {
    if (runs === "both") return `It repeats ${other}, and ${hostOf(context)} runs both.`;
    const options = runs === "other" ? "with that one's options" : "in the background (async), where it can't block";
    return `It has the same command as ${other}, so ${hostOf(context)} runs it once, ${options}.`;
  },
  fix: ({ other, runs }) => (runs === "other-in-background" ? `Remove ${other}.` : "Remove one of the two."),
  check({ hook, host, intent, session, setUp }) {
    const twins = hook.loaded ? twinsOf(hook, setUp.discovery) : [];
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
    if (running.some(({ id }) => id === hook.id))
      return hook === first ? undefined : { args: { other: first.id, runs: "both" } };
    const isDisarmed = (intent === "gate" || intent === "claims") && other.background && !hook.background;
    return {
      args: { other: other.id, runs: isDisarmed ? "other-in-background" : "other" },
      severity: isDisarmed ? "error" : "warning",
    };
  },
});

const indexes = new WeakMap<Discovery, Map<string, Hook[]>>();

function identityOf({ host, event, matcher, type, command, args, condition, root, onlyWithin }: Hook): string {
  return JSON.stringify([host, event, matcher, type, command, args, condition, root, onlyWithin]);
}

function twinsOf(hook: Hook, discovery: Discovery): Hook[] {
  let index = indexes.get(discovery);
  if (!index) {
    index = new Map();
    for (const other of discovery.hooks.filter(({ loaded }) => loaded)) {
      const identity = identityOf(other);
      if (!index.get(identity)?.push(other)) index.set(identity, [other]);
    }
    indexes.set(discovery, index);
  }
  return index.get(identityOf(hook)) ?? [];
}
