import type { Loss, ProblemArguments } from "@canarygate/hosts";
import type { Catalogue, WordingContext } from "./entry.ts";
import { didYouMean, hostOf, sentence } from "./words.ts";

type Unparseable = ProblemArguments["settings-unparseable"];

/** What keeps a host from loading a file or a hook. */
export type LoadingArguments = ProblemArguments & {
  /** What an unparseable file means for each hook that it takes with it. */
  "settings-rejected": Unparseable;
  /** `from` is the host that has an event of this name. */
  "event-unknown": { suggestion?: string; from?: string };
  "field-unknown": { suggestion?: string };
};

function cost(loss: Loss | "nothing", context: WordingContext): string {
  const costs = {
    nothing: "loads the hook all the same",
    entry: "skips this entry",
    event: "runs no hook on this event",
    file: "rejects the whole file and loads none of its hooks",
    host: "refuses to start",
  };
  return `${hostOf(context)} ${costs[loss]}`;
}

const SYNTAX_FIXES: Record<Unparseable["flaw"], string> = {
  comment: "Remove the comments.",
  "trailing-comma": "Remove the trailing comma.",
  bom: "Save the file as UTF-8 without a byte order mark.",
  "utf-16": "Save the file as UTF-8.",
  encoding: "Save the file as UTF-8.",
  "code-page": "Save the file as UTF-8.",
  empty: "Write {} in the file, or delete it.",
  syntax: "Mend the syntax at this place.",
};

const NOT_LOADED = { severity: "error", effect: "misconfigured" } as const;

export const loadingCatalogue: Catalogue<LoadingArguments> = {
  "settings-unreadable": {
    severity: "error",
    effect: "fatal",
    title: "A settings file can't be read",
    help: "Nothing can be said of the hooks in a file that is missing, closed to you, no regular file, over 4 MiB, or over 100 levels deep.",
    message: ({ cause }) => `The settings file can't be read: ${cause}.`,
    fix: () => "Check the file's path, permissions and size.",
  },
  "settings-unparseable": {
    severity: "error",
    effect: "fatal",
    title: "A settings file can't be parsed",
    help: "Claude Code and Codex drop a JSON file with a comment or a trailing comma. Gemini CLI allows comments, and won't start after any other fault.",
    message: ({ cause, loss }, context) => `The file can't be parsed: ${cause}, so ${cost(loss, context)}.`,
    fix: ({ flaw }) => SYNTAX_FIXES[flaw],
  },
  "settings-rejected": {
    ...NOT_LOADED,
    title: "The hook is lost with an unparseable file",
    help: "A hook that is sound in itself never runs if the host can't parse its settings.",
    message: ({ cause, loss }, context) =>
      `${loss === "host" ? "A settings file keeps it from loading" : "Its settings file is invalid"}: ${cause}, so ${cost(loss, context)}.`,
    fix: ({ flaw }) => SYNTAX_FIXES[flaw],
  },
  "value-invalid": {
    ...NOT_LOADED,
    title: "A setting has a missing or invalid value",
    help: "One bad value can cost far more than its entry: Claude Code drops the file for one on PreToolUse or in a known setting, and Codex for one anywhere.",
    message({ field, expected, found, loss }, context) {
      const fault =
        found === undefined ? `An entry has no \`${field}\`` : `\`${field}\` must be ${expected}, not ${found}`;
      return `${fault}${loss === "nothing" ? ", though" : ", so"} ${cost(loss, context)}.`;
    },
    fix: ({ field, expected }) =>
      field === "matcher"
        ? "Write the matcher as one string, with | between tools."
        : `Set \`${field}\` to ${expected}.`,
  },
  "handler-outside-group": {
    ...NOT_LOADED,
    title: "A handler stands outside a hooks list",
    help: "An event holds groups, and each group holds a matcher and a `hooks` list of handlers.",
    message: ({ loss }, context) =>
      `An entry has a handler but no \`hooks\` array around it, so ${cost(loss, context)}.`,
    fix: () => 'Nest it: {"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}.',
  },
  "event-outside-hooks": {
    ...NOT_LOADED,
    title: "An event stands outside the hooks key",
    help: "Hosts look for events only under a top-level `hooks` key. Claude Code drops a file that has PreToolUse or PermissionRequest hooks anywhere else, even parked under another key.",
    message: ({ event, loss }, context) =>
      `The event ${event} isn't directly under the top-level \`hooks\` key, so ${cost(loss, context)}.`,
    fix: ({ event }) => `Move it inside: {"hooks": {"${event}": […]}}.`,
  },
  "event-unknown": {
    ...NOT_LOADED,
    title: "No such event",
    help: "Event names are case-sensitive and differ between hosts. Hooks under an unknown one never run.",
    message({ event, suggestion, from }, context) {
      const host = hostOf(context);
      if (from && suggestion) return `'${event}' is an event of ${from}; ${host} calls it '${suggestion}'.`;
      return `${host} has no event called '${event}'${didYouMean(suggestion)}`;
    },
    fix({ suggestion }, { host }) {
      if (suggestion) return `Rename the event to ${suggestion}.`;
      const common = host?.events.filter(({ role }) => role !== "other").map(({ name }) => name) ?? [];
      return `Use one of the host's events, such as ${common.join(", ")}.`;
    },
  },
  "field-unknown": {
    ...NOT_LOADED,
    title: "No such field",
    help: "A key that the host doesn't know has no effect: `enabled: false` switches nothing off, and a misspelt `matcher` takes every tool. At the top of Codex's hooks.json, it voids the file.",
    message({ field, loss, suggestion }, context) {
      if (loss !== "nothing") return `The top-level key \`${field}\` is unknown, so ${cost(loss, context)}.`;
      return `${hostOf(context)} ignores the unknown field \`${field}\` here${didYouMean(suggestion)}`;
    },
    fix: ({ field, suggestion, known }) =>
      suggestion ? `Rename it to \`${suggestion}\`.` : `Remove \`${field}\`. The fields here are ${known.join(", ")}.`,
  },
  "key-repeated": {
    ...NOT_LOADED,
    title: "A key stands twice",
    help: "Of two equal keys in one object, Claude Code and Gemini CLI keep the last, and Codex rejects the file.",
    message: ({ key, loss }, context) => `\`${key}\` stands again further down, so ${cost(loss, context)}.`,
    fix: () => "Merge the two into one.",
  },
  "handler-unsupported": {
    ...NOT_LOADED,
    title: "The host doesn't run this type of handler",
    help: "Codex accepts `prompt` and `agent` handlers in its settings, but skips them.",
    message: ({ type }, context) => `${hostOf(context)} skips handlers of type "${type}".`,
    fix: () => 'Rewrite it as a handler of type "command".',
  },
  "matcher-invalid": {
    severity: "error",
    effect: "dead",
    title: "The matcher is an invalid regex",
    help: "A matcher that doesn't compile matches nothing. Codex's regexes are Rust's, with no look-around; the others' are JavaScript's, with no inline flags.",
    message: ({ matcher, cause }) => `The matcher '${matcher}' is not a valid regex (${cause}), so it matches nothing.`,
    fix: () => "List tool names with | between them, and write .* for any text.",
  },
  "plugin-variable-unset": {
    ...NOT_LOADED,
    title: "A plugin's variable outside a plugin",
    help: "Claude Code refuses to start a command that uses a plugin's variable from an ordinary settings file.",
    message: ({ variable }, context) =>
      `\${${variable}} exists only for plugins, so ${hostOf(context)} doesn't start this command.`,
    fix: (_, { host }) => `Give the script's path from ${host?.projectWord ?? "the project"}.`,
  },
  "file-not-loaded": {
    ...NOT_LOADED,
    title: "The host doesn't read this file from here",
    help: "Claude Code and Gemini CLI read a project's shared settings only in the folder that they start in. In a linked worktree, Codex reads the main checkout's.",
    message({ why }, context) {
      const reasons = {
        "above-start": "doesn't load this file when it is started in a subdirectory",
        "wrong-place": "never loads hooks from this file",
        worktree: "loads the main checkout's hooks in a linked worktree, not this file",
        unprotected: "skips this system file, as others than root can change it or its folder",
      };
      return `${hostOf(context)} ${reasons[why]}.`;
    },
    fix({ why, instead }) {
      if (why === "unprotected") return "Make root its owner and its folder's, and run chmod go-w on both.";
      return why === "above-start" ? `Start the agent, and the audit, in ${instead}.` : `Put the hooks in ${instead}.`;
    },
  },
  "plugin-disabled": {
    severity: "warning",
    effect: "none",
    title: "A plugin with hooks is switched off",
    help: "The hooks of a disabled plugin don't run, and aren't audited.",
    message: ({ plugin }) => `The plugin ${plugin} is disabled, so its hooks don't run.`,
    fix: () => "Enable the plugin if you rely on its hooks, or uninstall it.",
  },
  "hooks-disabled": {
    ...NOT_LOADED,
    title: "Hooks are switched off",
    help: "A switch in one settings file turns off hooks from the others too. It is often left over from debugging.",
    message: ({ setting, only }) =>
      `\`${setting}\` turns ${only === "all" ? "hooks off, this one included" : "this hook off"}.`,
    fix: ({ only }) =>
      only === "all" ? "Remove that setting, unless you mean it." : "Switch the hook on again there, or delete it.",
  },
  "folder-untrusted": {
    ...NOT_LOADED,
    title: "The folder isn't trusted",
    help: "Codex loads no project hook, Gemini CLI no hook from any settings, and Claude Code no hook of a project's agent until the user trusts the folder.",
    message: ({ folder }, context) => `${hostOf(context)} won't run it until you trust ${folder}.`,
    fix: ({ step }) => `${step} In CI, pass --assume-trusted.`,
  },
  "hook-untrusted": {
    ...NOT_LOADED,
    title: "The hook isn't trusted",
    help: "Codex runs only hooks that the user has reviewed. Trust is tied to the entry's text and its place in the file, so an edit or an inserted group ends it.",
    message({ why }, context) {
      const states = {
        new: "it has never been reviewed and trusted",
        modified: "its entry was modified after you trusted it",
        moved: "it has moved within the file since you trusted it",
      };
      return sentence(`${states[why]}, so ${hostOf(context)} skips it`);
    },
    fix: ({ step }) => `${step} In CI, pass --assume-trusted.`,
  },
};
