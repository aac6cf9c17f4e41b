import { positionOf } from "@canarygate/reading";
import { narrow, type Site } from "@canarygate/scripts";
import { type Changes, eachFeed, flowRule, insertBefore, isTested, type Rule, replace } from "../checking/index.ts";

const EVENT = "CANARYGATE_EVENT";
const CAUSES = {
  read: [
    "Line LINE has already read stdin, so this gets nothing.",
    "Read stdin once, with `input=$(cat)` or the like, and take every field from that.",
  ],
  heredoc: [
    "The heredoc on line LINE takes the place of stdin, so its program can't read the event.",
    "Pass the program with `-c`, or hand it the event in a variable.",
  ],
  null: ["`< /dev/null` on line LINE takes the place of stdin, so this can't read the event.", "Remove `< /dev/null`."],
  launcher: [
    "It starts the script without passing the event on, so that script has nothing to judge.",
    "Let the script inherit stdin, or give it the text that the launcher has read.",
  ],
} as const;

export const stdinAlreadyRead: Rule<{ by: keyof typeof CAUSES; line: number }> = flowRule({
  title: "The event is no longer on stdin",
  help: "Stdin can be read once. A second reader gets nothing, and so does a program that is itself given on stdin, whose stdin is redirected, or whose launcher doesn't pass it on.",
  wrongWhen: "The first reader takes only a part of stdin, or doesn't run for the calls that matter.",
  message: ({ by, line }) => CAUSES[by][0].replace("LINE", `${line}`),
  fix: ({ by }) => CAUSES[by][1],
  check: eachFeed("stdin", ({ empty, site, isThis, blinds }, subject) => {
    if (!empty || empty.cause === "device") return undefined;
    const by = empty.cause === "drained" ? "read" : empty.cause;
    // A single command is often cut off from stdin on purpose, and its result is tested all the same.
    const wantsEvent = (by !== "null" || site.source !== empty.site.source) && isTested(subject, isThis);
    if (!wantsEvent && !subject.facts.fields.some(isThis)) return undefined;
    const edit = by === "null" ? replace(empty.site, "") : ownDescriptor(empty.site);
    const experiment = by === "read" ? replayed(empty.site, site) : [edit];
    return { args: { by, line: positionOf(subject.hook, empty.site).line }, certain: blinds(), experiment };
  }),
});

/** Gives each of two readers its own copy of the event. */
function replayed(...reads: Site[]): Changes {
  const edits = reads.map((site) => {
    const { language } = site.source;
    if (language === "shell") return insertBefore(site, `printf '%s\\n' "$${EVENT}" | `);
    if (language === "javascript") return replace(site, `process.env.${EVENT}`);
    return replace(narrow(site, "sys.stdin"), `__import__("io").StringIO(__import__("os").environ["${EVENT}"])`);
  });
  return [{ kind: "variable", name: EVENT, from: "payload" }, ...edits];
}

/** Moves a heredoc that holds a program off stdin. */
function ownDescriptor(document: Site) {
  const dash = /(- +)?$/.exec(document.source.text.slice(Math.max(0, document.start - 8), document.start))?.[0] ?? "";
  return replace({ ...document, start: document.start - dash.length, end: document.start }, " /dev/fd/3 3");
}
