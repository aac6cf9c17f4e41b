import type { ReplyFaultArguments } from "@canarygate/hosts";
import type { Catalogue, WordingContext } from "./entry.ts";
import { hostOf, sentence } from "./words.ts";

/** Replies that the host disregards. */
export type ReplyArguments = ReplyFaultArguments;

/** The refusal that works on this host and event. */
function howToRefuse({ host, event = "" }: WordingContext): string {
  const recipe = host?.refusal(event, "…");
  if (!recipe) return "Move the hook to an event that can block.";
  const ways = [
    recipe.json && `print ${JSON.stringify(recipe.json)} on stdout and exit 0`,
    recipe.exitCode && `print the reason on stderr and exit ${recipe.exitCode}`,
  ];
  return `To refuse, ${ways.filter(Boolean).join("; or ")}.`;
}

const DEAD = { severity: "error", effect: "dead" } as const;

export const replyCatalogue: Catalogue<ReplyArguments> = {
  "reply-mixed-with-text": {
    ...DEAD,
    title: "Other output beside the JSON reply",
    help: "A reply counts only if all of stdout is one JSON object. A banner, a tool's output or a second object makes the host read it as plain text.",
    message: (_, context) =>
      `The refusal shares stdout with other text, so ${hostOf(context)} doesn't read it as JSON.`,
    fix: () => "Print one JSON object and nothing else on stdout. Send all other output to stderr (>&2).",
  },
  "reply-not-json": {
    ...DEAD,
    title: "The reply is not valid JSON",
    help: "Quotes that the shell removed, a raw line break inside a string or a printed Python dict leave text that the host can't parse, and the action goes ahead.",
    message: (_, context) =>
      `The refusal is not a valid JSON object, so ${hostOf(context)} ignores it. Check its quotes and line breaks.`,
    fix: () => "Build it with jq -n, json.dumps or JSON.stringify, or put a fixed reply in single quotes.",
  },
  "reply-on-wrong-stream": {
    ...DEAD,
    title: "The JSON reply is on stderr",
    help: "The host parses stdout. JSON on stderr is only a message.",
    message: (_, context) => `The JSON refusal goes to stderr, but ${hostOf(context)} reads its reply from stdout.`,
    fix: () => "Print the JSON on stdout, and nothing else there.",
  },
  "reply-rejected": {
    ...DEAD,
    title: "One field voids the reply",
    help: "The host checks a reply against a schema. If one field fails, it discards the whole reply, refusal included.",
    message({ field, cause, value, expected }, context) {
      const faults = {
        missing: `lacks \`${field}\``,
        unknown: `has the unknown field \`${field}\``,
        value: `has ${value} for \`${field}\`, which must be ${expected ?? "something else"}`,
      };
      return `The reply ${faults[cause]}, so ${hostOf(context)} discards it.`;
    },
    fix({ field, cause, expected }, context) {
      if (/decision|behavior|^(continue|hookSpecificOutput)$/i.test(field) && !/reason/i.test(field))
        return howToRefuse(context);
      return cause === "unknown" || expected?.endsWith("left out")
        ? `Remove \`${field}\` from the reply.`
        : `Set \`${field}\` to ${expected}.`;
    },
  },
  "reply-field-ignored": {
    ...DEAD,
    title: "A refusal in a field that the host ignores",
    help: "Each host and event has its own fields for a refusal. Invented ones, another host's, and right ones at the wrong level are ignored.",
    message({ field, value }, context) {
      const place = field.includes(".") ? "" : "top-level ";
      return `The reply refuses with ${place}\`${field}\`: ${value}, which ${hostOf(context)} ignores on ${context.event ?? "this event"}.`;
    },
    fix: (_, context) => howToRefuse(context),
  },
  "reply-only-ends-turn": {
    ...DEAD,
    title: "continue: false refuses nothing here",
    help: "On a tool event of Claude Code the call still runs before the turn ends. On a stop event of any host it lets the agent stop, over any block.",
    message: (_, context) =>
      `The reply has \`"continue": false\`, which ends the turn but doesn't refuse on ${context.event ?? "this event"}.`,
    fix: (_, context) => `Leave \`continue\` out. ${howToRefuse(context)}`,
  },
  "reply-needs-reason": {
    ...DEAD,
    title: "A refusal without a reason",
    help: "Codex and Gemini CLI honour a blocking exit code only if it comes with text. Codex also needs a reason in a JSON refusal.",
    message: ({ where }, context) =>
      where === "stderr"
        ? `It exits 2 with no reason on stderr, which ${hostOf(context)} doesn't count as a refusal.`
        : `The refusal has no \`${where}\`, without which ${hostOf(context)} ignores it.`,
    fix: ({ where }) =>
      where === "stderr" ? "Print the reason on stderr (>&2) before exit 2." : `Give the reason in \`${where}\`.`,
  },
  "reply-voided-by-exit": {
    ...DEAD,
    title: "The exit code voids the JSON reply",
    help: "Codex reads JSON only from a hook that exits 0.",
    message: ({ exitCode }, context) =>
      `It prints a JSON refusal but exits ${exitCode}, and ${hostOf(context)} reads JSON only on exit 0.`,
    fix: () => "Exit 0 after printing the JSON.",
  },
  "refusal-in-background": {
    ...DEAD,
    title: "The gate runs in the background",
    help: "The host doesn't wait for an async hook, so the action has gone ahead by the time that it refuses.",
    message: ({ cause }, context) =>
      `With ${cause}, it runs in the background, and ${hostOf(context)} doesn't wait for its refusal.`,
    fix: ({ cause }) => `Remove ${cause}.`,
  },
  "exit-code-overruled": {
    ...DEAD,
    title: "The blocking exit code is overruled",
    help: "Some events ignore exit codes. On Gemini CLI, JSON output decides alone. At Stop, Claude Code takes exit 2 with a 'no such file' message for a missing script.",
    message({ exitCode, by }, context) {
      const host = hostOf(context);
      const reasons = {
        event: `${host} ignores exit codes on ${context.event ?? "this event"}`,
        json: `it also prints JSON that doesn't refuse, and ${host} goes by the JSON`,
        "missing-file": `its stderr speaks of a missing file, so ${host} takes it for a missing script and goes on`,
      };
      return sentence(`it refuses with exit ${exitCode}, but ${reasons[by]}`);
    },
    fix: ({ by }, context) =>
      by === "missing-file"
        ? "If a script is missing, mend its path. If not, also print a line on stdout, or refuse with JSON."
        : howToRefuse(context),
  },
};
