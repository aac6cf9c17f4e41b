import { howToRefuse, type Rule, runRule, type WordingContext } from "../checking/index.ts";

/** Why the call that a gate's rule means gets through. */
type Cause =
  | { kind: "text-as-regex" | "regex-as-text" | "spelling" | "boundary" | "stray"; syntax: string }
  | { kind: "dialect"; syntax: string; tool: string }
  | { kind: "option" | "gap" | "operand" | "absolute" | "case" | "braces" | "comma" | "tilde" }
  | { kind: "prefix"; prefix: string }
  | { kind: "example"; written: string; meant: string }
  | { kind: "piece"; piece: string }
  | { kind: "shadowed"; by: string }
  | { kind: "exit"; exitCode: number }
  | { kind: "reply" | "fault"; message: string; fix: string }
  | { kind: "crash"; detail: string };

export const ruleDead: Rule<{ rule: string; call: string; cause: Cause }> = runRule({
  title: "One of a gate's rules can't block",
  help: "A gate's rule is one entry of its list, one arm of its `case` or one of its branches. The call that this rule plainly means was sent, and it got through. The gate's other rules may still work.",
  wrongWhen: "The rule is meant for another call than its pattern, its comment and its message suggest.",
  severity: "error",
  message: ({ rule, call, cause }, context) =>
    `The rule \`${rule.replaceAll("\n", "\\n")}\` lets ${call} through. ${wordsFor(cause, context)[0]}`,
  fix: ({ cause }, context) => wordsFor(cause, context)[1],
});

const PLAIN_CAUSES = {
  spelling: [
    "The script's quotes, escapes or capitals give the comparison another pattern than the one that was meant.",
    "Write the pattern so that it reaches the comparison unchanged, for example as a raw string.",
  ],
  boundary: [
    "`\\b` matches only beside a letter or a digit, and so never between a space and a dash.",
    "Write `(^|\\s)` before the dash, or `(\\s|$)` after it, in place of `\\b`.",
  ],
  option: ["It starts with a dash, so grep takes it for an option.", "Put `--` or `-e` before the pattern."],
  gap: [
    "It wants whitespace on both sides of `.*`, so it misses the flag in first place.",
    "Remove the whitespace before `.*`.",
  ],
  operand: [
    "It must equal the whole command, which is never run without an argument.",
    "Let it take arguments: end a glob with `*`, or compare the start of the command.",
  ],
  absolute: [
    "It describes a relative path, and is compared with an absolute one.",
    "Make the path relative to the project first, or let the pattern match after any `/`.",
  ],
  tilde: [
    "Nothing expands its `~`, and it is compared with an absolute path.",
    "Put the home folder's path in its place, as `$HOME` does in a shell.",
  ],
  braces: ["Braces are plain characters in this kind of glob.", "Write one glob for each alternative."],
  comma: ["A comma is missing, so Python joins two entries of the list into one.", "Put a comma between them."],
  case: ["It has capitals, and is compared with text that has been put in lower case.", "Write it in lower case."],
} as const;

const UNSEEN: Record<string, string> = { "\n": "a line break", " ": "the space between two entries" };

function wordsFor(cause: Cause, context: WordingContext): readonly [why: string, fix: string] {
  switch (cause.kind) {
    case "text-as-regex":
      return [
        `It is read as a regex, in which \`${cause.syntax}\` has a special meaning.`,
        `Write \`[${cause.syntax}]\` for the character itself, or compare the rule as plain text.`,
      ];
    case "regex-as-text":
      return [
        `It is not read as the pattern that it is, so \`${cause.syntax}\` stands for those very characters.`,
        "Match it as a regex or a glob, or write the plain text that it should find.",
      ];
    case "stray":
      return [
        `Its list is read in such a way that ${UNSEEN[cause.syntax] ?? `\`${cause.syntax}\``} becomes part of the pattern.`,
        "Read the list so that each entry comes alone, without quotes, brackets, a comment or what parts it from the next.",
      ];
    case "dialect":
      return [
        `The regex dialect of ${cause.tool} has no \`${cause.syntax}\` in that place.`,
        "Use the syntax that this tool knows. In grep, bash and awk, write `[0-9]` and `[[:space:]]`, and no lookarounds.",
      ];
    case "example":
      return [
        `It wants \`${cause.written}\`, while the command in its comment has \`${cause.meant}\`.`,
        `Write \`${cause.meant}\` in the pattern.`,
      ];
    case "piece":
      return [
        `The call is cut up first, and the rule is compared only with pieces such as \`${cause.piece}\`.`,
        "Compare this rule with the whole command or path.",
      ];
    case "shadowed":
      return [
        "An earlier test takes that call, so the rule is never reached.",
        `Move the rule above the test for \`${cause.by}\`.`,
      ];
    case "exit":
      return [
        `Its branch ends with exit ${cause.exitCode}, which doesn't block.`,
        `To refuse, ${howToRefuse(context)}.`,
      ];
    case "prefix":
      return [
        `It is tied to the start of a line, where git has put \`${cause.prefix}\`.`,
        "Let the pattern take that prefix, or cut the prefix off first.",
      ];
    case "reply":
    case "fault":
      return [cause.message, cause.fix];
    case "crash":
      return [`The hook crashes on it: ${cause.detail}`, "Mend that error."];
    default:
      return PLAIN_CAUSES[cause.kind];
  }
}
