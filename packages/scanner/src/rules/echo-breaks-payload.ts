import { basename } from "node:path";
import { realPath } from "@canarygate/files";
import { isStopEvent } from "@canarygate/hosts";
import { inputsOf, type Subject } from "@canarygate/reading";
import type { Script, Site } from "@canarygate/scripts";
import { walk } from "@canarygate/shell";
import { flowRule, isPlainShell, type Rule, replace, routedTools, takesOtherTools } from "../checking/index.ts";

const READS_ALL = /^\w+="?(\$\(|`)\s*cat( -)?( 2>\s*\/dev\/null)?( \|\| (true|:))?\s*[)`]"?$/;
const ECHO = /^echo\s+("?)\$\{?(\w+)\}?\1$/;
/** Another shell or another `echo` takes over, or the parser accepts line breaks. */
const IS_SPARED = /BASH_VERSION|exec (\S*\/)?(ba|z)sh|\becho\s*\(\)|alias echo|strict\s*=\s*False/;

export const echoBreaksPayload: Rule<{ name: string }> = flowRule({
  title: "Dash's echo breaks the event's JSON",
  help: "Dash's `echo` turns `\\n` into a line break, which JSON doesn't allow in a string. The gate reads calls of one line, but no command, file or message of several.",
  wrongWhen: "The agent runs on a system whose `/bin/sh` has an `echo` that leaves backslashes alone.",
  effect: "none",
  message: ({ name }) =>
    `This runs under dash, whose \`echo\` expands the \`\\n\` in \`$${name}\`, so an event with text of several lines can't be parsed.`,
  fix: ({ name }) => `Use \`printf '%s\\n' "$${name}"\` in place of \`echo\`.`,
  checkGate(subject) {
    const { facts, event } = subject;
    const hasLines = event?.hasTool
      ? takesOtherTools(subject) || routedTools(subject).some(({ kind }) => !["read", "find"].includes(kind))
      : event?.role === "prompt" || isStopEvent(event);
    const tested = new Set(facts.tests.flatMap(inputsOf).map(({ path }) => path.join(".")));
    const reads = facts.fields.filter(({ feed, path }) => !feed.empty && tested.has(path.join(".")));
    return facts.scripts.map((script) => {
      const echoes = hasLines && runsUnderDash(subject, script) ? echoesOfEvent(subject, script) : [];
      const first = echoes.find(({ parser }) => reads.some(({ site }) => holds(parser, site)));
      // Within another command's quotes, or those that another repair adds, single quotes would be lost.
      const format = script.how === "command" || script.how === "inline" ? "%s" : "'%s\\n'";
      const repair = echoes.map(({ name, at }) => replace(at, `printf ${format} "$${name}"`));
      return first && { args: { name: first.name }, at: first.at, repair };
    });
  },
});

/** BusyBox is a plain shell too, but its `echo` leaves backslashes alone. */
function runsUnderDash({ files }: Subject, { language, interpreter, unit }: Script): boolean {
  if (language !== "shell" || !isPlainShell(files, interpreter) || IS_SPARED.test(unit.text)) return false;
  return [interpreter, realPath("/bin/sh")].some((shell) => basename(shell) === "dash");
}

/** Each `echo` that pipes the whole event, as it came, straight into a JSON parser. */
function echoesOfEvent({ files, facts }: Subject, { unit }: Script) {
  const isRaw = new Map<string, boolean>();
  const echoes: Array<{ name: string; at: Site; parser: Site }> = [];
  const siteOf = ({ pos, end }: { pos: number; end: number }) => unit.locate({ start: pos, end });
  walk(files.shell(unit.text).script, (node) => {
    if (node.type === "Assignment") {
      const isFed = facts.feeds.some(({ kind, site }) => kind === "stdin" && holds(siteOf(node), site));
      isRaw.set(node.name, isRaw.get(node.name) !== false && isFed && READS_ALL.test(node.text));
    }
    const [echo, parser] = node.type === "Pipeline" ? node.commands : [];
    if (!echo || parser?.type !== "Command" || !/(^|\/)(jq|node|python3?)$/.test(parser.name?.value ?? "")) return;
    const name = ECHO.exec(unit.text.slice(echo.pos, echo.end))?.[2];
    const takesText = parser.args.some(({ text }) => /^(-[a-z]*R|--raw-input)/.test(text));
    if (name && !takesText) echoes.push({ name, at: siteOf(echo), parser: siteOf(parser) });
  });
  return echoes.filter(({ name }) => isRaw.get(name));
}

function holds(outer: Site, inner: Site): boolean {
  return outer.source === inner.source && outer.start <= inner.start && inner.end <= outer.end;
}
