import type { Catalogue } from "../entry.ts";
import { hostOf } from "../words.ts";

/** `instead` is the dotted path of the payload field that holds what the script wants. */
export interface InputArguments {
  "variable-never-set": { name: string; instead?: string; isProject: boolean };
  "argument-never-passed": { name: string; instead?: string };
  "placeholder-never-filled": { placeholder: string; instead?: string };
  "field-never-sent": { field: string; instead?: string; tools: string[] };
  "name-never-matches": { field: string; wanted: string[]; sent: string[] };
  "payload-read-as-text": { pattern: string; instead?: string };
  "payload-has-no-spaces": { key: string };
  "payload-never-parsed": { field: string };
  "pattern-needs-relative-path": { pattern: string };
  "stdin-already-read": { by: "read" | "heredoc"; line: number };
  "input-read-as-text": { instead?: string };
  "stdin-not-a-pipe": Record<string, never>;
  "device-on-socket": { path: string };
}

const fromStdin = (instead?: string) => `Read ${instead ? `\`${instead}\` from ` : ""}the JSON event on stdin.`;
const list = (names: string[]) => names.map((name) => `\`${name}\``).join(", ");

export const inputCatalogue: Catalogue<InputArguments> = {
  "variable-never-set": {
    title: "The hook reads a variable that is never set",
    help: "Hosts send the event as JSON on stdin. No variable carries the tool, its input or the prompt.",
    severity: "error",
    effect: "dead",
    message: ({ name }, context) => `${hostOf(context)} never sets \`${name}\`, so it is always empty.`,
    fix: ({ name, instead, isProject }, { host }) =>
      name.endsWith("BRANCH")
        ? "Ask git: `git branch --show-current`."
        : isProject
          ? `Use ${host?.projectWord} for the project's folder.`
          : fromStdin(instead),
  },
  "argument-never-passed": {
    title: "The hook expects an argument",
    help: "Hosts send the event as JSON on stdin, and add no arguments to the command.",
    severity: "error",
    effect: "dead",
    message: ({ name }, context) => `The script reads the argument \`${name}\`, but ${hostOf(context)} passes none.`,
    fix: ({ instead }) => fromStdin(instead),
  },
  "placeholder-never-filled": {
    title: "The command holds a template",
    help: "Hosts send the event as JSON on stdin, and put no part of it into the command.",
    severity: "error",
    effect: "dead",
    message: ({ placeholder }, context) =>
      `${hostOf(context)} never fills in the placeholder \`${placeholder}\`, so the hook gets that very text as its argument.`,
    fix: ({ instead }) => fromStdin(instead),
  },
  "field-never-sent": {
    title: "The hook reads a field that is never sent",
    help: "A field that the event lacks reads as empty or null, so no test on it matches.",
    severity: "error",
    effect: "dead",
    message: ({ field, tools }, context) =>
      `${hostOf(context)} sends no \`${field}\` ${tools.length > 0 ? `for ${list(tools)}` : `on ${context.event}`}.`,
    fix: ({ instead }) =>
      instead
        ? `Read \`${instead}\` instead.`
        : "Read a field that the event has: for a tool's arguments, one in `tool_input`.",
  },
  "name-never-matches": {
    title: "The script waits for a tool or event that it never gets",
    help: "The script compares a name in the event with names that its event and matcher never bring.",
    severity: "error",
    effect: "dead",
    message: ({ field, wanted, sent }) =>
      wanted.length === 0
        ? `Whichever of ${list(sent)} is in \`${field}\`, the script's tests of it never lead to its refusal.`
        : `The script refuses only after testing \`${field}\` for ${list(wanted)}, but this hook gets ${list(sent)}.`,
    fix: ({ wanted, sent }) =>
      wanted.length === 0
        ? "Check those tests for an `or` that should be an `and`, or for one that is the wrong way round."
        : `Test for ${list(sent.slice(0, 1))} in the script, or change the hook's matcher or event to suit it.`,
  },
  "payload-read-as-text": {
    title: "The whole event is taken for the command",
    help: "Stdin holds a JSON object, so a pattern that is anchored to its start never matches.",
    severity: "error",
    effect: "dead",
    message: ({ pattern }) => `\`${pattern}\` is anchored, but is tested against the whole JSON payload.`,
    fix: ({ instead }) => fromStdin(instead),
  },
  "payload-has-no-spaces": {
    title: "A pattern expects spaces in the event's JSON",
    help: "The event is compact JSON on one line, with no space after a colon.",
    severity: "error",
    effect: "dead",
    message: ({ key }) => `This pattern needs a space after \`"${key}":\`, but the event is compact JSON with none.`,
    fix: () => "Read the event with a JSON parser such as jq, or let the space be optional.",
  },
  "payload-never-parsed": {
    title: "The event is never parsed",
    help: "Stdin gives text. In JavaScript, a field of a string is `undefined`, with no error.",
    severity: "error",
    effect: "dead",
    message: ({ field }) => `\`${field}\` is read from the event's text, which was never parsed as JSON.`,
    fix: () => "Pass the text to `JSON.parse` first.",
  },
  "pattern-needs-relative-path": {
    title: "A relative pattern meets an absolute path",
    help: "This host makes a tool's path absolute before hooks see it.",
    severity: "error",
    effect: "dead",
    message: ({ pattern }, context) =>
      `\`${pattern}\` fits only a relative path, but ${hostOf(context)} sends absolute ones.`,
    fix: () => "Make the path relative to the project first, or let the pattern match after any `/`.",
  },
  "stdin-already-read": {
    title: "The event is no longer on stdin",
    help: "Stdin can be read once. A second reader gets nothing, and so does a program that is itself given on stdin.",
    severity: "error",
    effect: "dead",
    message: ({ by, line }) =>
      by === "heredoc"
        ? `The heredoc on line ${line} takes the place of stdin, so its program can't read the event.`
        : `Line ${line} has already read stdin, so this gets nothing.`,
    fix: ({ by }) =>
      by === "heredoc"
        ? "Pass the program with `-c`, or hand it the event in a variable."
        : "Read stdin once, with `input=$(cat)` or the like, and take every field from that.",
  },
  "input-read-as-text": {
    title: "The tool's input is searched as if it were text",
    help: "`tool_input` is an object. Python's `in` looks at its keys, and JavaScript turns it into `[object Object]`.",
    severity: "error",
    effect: "dead",
    message: () => "`tool_input` is an object and not a string, so the text that is looked for is never in it.",
    fix: ({ instead }) => fromStdin(instead),
  },
  "stdin-not-a-pipe": {
    title: "The hook reads stdin only if it is a pipe",
    help: "This host connects hooks by sockets, so `[ -p /dev/stdin ]` is false, though it is true when the hook is tried by hand.",
    severity: "error",
    effect: "dead",
    message: (_, context) => `\`-p /dev/stdin\` is never true, because ${hostOf(context)} gives hooks sockets.`,
    fix: () => "Test `[ ! -t 0 ]` instead, or always read stdin.",
  },
  "device-on-socket": {
    title: "A standard stream is opened by its path",
    help: "This host connects hooks by sockets, and Linux can't open a socket through /dev/stdin, /dev/stdout or /dev/stderr.",
    severity: "error",
    effect: "dead",
    message: ({ path }, context) => `${path} can't be opened here, because ${hostOf(context)} gives hooks sockets.`,
    fix: ({ path }) =>
      /in|0/.test(path)
        ? "Read the stream itself: plain `cat`, or file descriptor 0."
        : "Write to the stream itself, as with `>&2`.",
  },
};
