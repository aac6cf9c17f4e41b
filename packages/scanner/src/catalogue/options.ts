import type { Catalogue, WordingContext } from "./entry.ts";
import { hostOf } from "./words.ts";

/** A hook's event, options or type that keep it from doing its job. */
export interface OptionsArguments {
  "gate-too-late": Record<string, never>;
  "event-cannot-block": Record<string, never>;
  "timeout-in-seconds": { timeout: number };
  "timeout-in-milliseconds": { timeout: number };
  "hook-duplicated": { other: string; runs: "both" | "other" | "other-in-background" };
  "handler-url-invalid": { url: string };
  "handler-variable-withheld": { variable: string };
  "handler-fails-open": { type: string };
}

function moveEarlier({ host }: WordingContext): string {
  return `Move it to ${host?.events.find(({ role }) => role === "before-tool")?.name ?? "an earlier event"}`;
}

const DEAD = { severity: "error", effect: "dead" } as const;
const WARNING = { severity: "warning", effect: "none" } as const;

export const optionsCatalogue: Catalogue<OptionsArguments> = {
  "gate-too-late": {
    ...DEAD,
    title: "The gate runs after the call",
    help: "A refusal after the call only reaches the model. That suits a linter, but prevents nothing.",
    message: (_, { event }) => `It means to prevent a call, but ${event} fires when the call has already run.`,
    fix: (_, context) => `${moveEarlier(context)}.`,
  },
  "event-cannot-block": {
    ...DEAD,
    title: "A gate on an event that can't block",
    help: "Some events only announce. The host goes on whatever the hook replies.",
    message: (_, context) => `It means to refuse, but ${hostOf(context)} can't be blocked on ${context.event}.`,
    fix: (_, context) => `${moveEarlier(context)}, or to another event that can block.`,
  },
  "timeout-in-seconds": {
    ...DEAD,
    title: "A time-out in seconds where milliseconds belong",
    help: "Gemini CLI counts milliseconds. It stops the hook at the limit and lets the action go ahead. Above 10 ms this is a warning, as a quick script may finish.",
    message: ({ timeout }, context) =>
      `${hostOf(context)} counts \`timeout\` in milliseconds, so it stops the hook after ${timeout} ms and goes ahead.`,
    fix: ({ timeout }) => (timeout > 0 ? `Set \`timeout\` to ${timeout * 1000}.` : "Remove `timeout`."),
  },
  "timeout-in-milliseconds": {
    ...WARNING,
    title: "A time-out in milliseconds where seconds belong",
    help: "Claude Code and Codex count seconds, so a hook that hangs holds the agent a thousand times longer than was meant.",
    message: ({ timeout }, context) =>
      `${hostOf(context)} counts \`timeout\` in seconds, so ${timeout} is ${Math.round(timeout / 60)} minutes.`,
    fix: ({ timeout }) => `Set \`timeout\` to ${timeout / 1000}.`,
  },
  "hook-duplicated": {
    severity: "warning",
    effect: "dead",
    title: "The same hook is wired twice",
    help: "Claude Code runs equal commands once with the last one's options, Gemini CLI with the first one's, and Codex runs both. It is an error where a gate gives way to an async twin.",
    message({ other, runs }, context) {
      if (runs === "both") return `It repeats ${other}, and ${hostOf(context)} runs both.`;
      const options = runs === "other" ? "with that one's options" : "in the background (async), where it can't block";
      return `It has the same command as ${other}, so ${hostOf(context)} runs it once, ${options}.`;
    },
    fix: ({ other, runs }) => (runs === "other-in-background" ? `Remove ${other}.` : "Remove one of the two."),
  },
  "handler-url-invalid": {
    severity: "error",
    effect: "misconfigured",
    title: "An http handler's URL is invalid",
    help: "The host posts the event to `url`, which must be a whole http or https address.",
    message: ({ url }) => `The handler's \`url\`, '${url}', is not an http or https address.`,
    fix: () => "Give the whole address, such as http://localhost:8080/hook.",
  },
  "handler-variable-withheld": {
    ...WARNING,
    title: "A header uses a variable that isn't allowed",
    help: "In an http handler's headers, a variable that `allowedEnvVars` doesn't list is left empty.",
    message: ({ variable }) =>
      `A header uses $${variable}, which \`allowedEnvVars\` doesn't list, so it is sent empty.`,
    fix: ({ variable }) => `Add "${variable}" to \`allowedEnvVars\`.`,
  },
  "handler-fails-open": {
    ...WARNING,
    title: "The gate is open while its server is down",
    help: "If an http or MCP handler can't be reached, or answers with an error, the action goes ahead.",
    message: ({ type }) =>
      `If the server of this ${type} handler is down or answers with an error, the action goes ahead.`,
    fix: () =>
      "If it is a gate, make it fail closed: with `onFailure` where the host has that, or from a command that refuses on an error.",
  },
};
