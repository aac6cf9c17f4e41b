import { escapeRegex, testBounded, toJavaScriptPattern } from "@canarygate/files";
import { hosts, vocabulary } from "@canarygate/hosts";
import type { Comparison } from "@canarygate/sandbox";
import type { Literal } from "@canarygate/scanner";
import { regexSamples } from "./regex-samples.ts";

/** What a hook compares a text with, whether reading or a trace showed it. */
export interface Pattern extends Pick<Comparison, "relation" | "pattern" | "ignoresCase" | "anchored" | "tool"> {
  /** What the source shows that its author meant, where the tool gets something else. */
  meant?: Pattern;
}

const GLOB_TOKEN = /\\.|\*+\/?|\?|\[[^\]]+\]|\{[^}]*,[^}]*\}|./gs;
const { keys, replyKeys } = vocabulary;
const PROTOCOL_WORDS = [
  ...[...vocabulary.subjectFields, ...vocabulary.inputFields.filter((name) => /^(?:old|new|file)_/.test(name))],
  ...vocabulary.callFields.filter((name) => /^(?:session|tool)/.test(name)),
  ...[...keys.event, ...keys.transcript, ...keys.retry, ...vocabulary.verdictKeys, ...Object.values(replyKeys).flat()],
  ...hosts.flatMap(({ events }) => events.filter(({ hasTool }) => hasTool).map(({ name }) => name)),
];
/** The vocabulary of the protocol and of scripting, which every hook has and none guards. */
const PLUMBING = new RegExp(
  String.raw`^(?:\.?(?:${[...keys.input, ...keys.tool].join("|")}|tool_?res(?:ponse|ult))\b.*|\.?(?:${PROTOCOL_WORDS.join("|")}|filepath|content|prompt|url|cwd|input|edits)|deny|allow|ask|block|approve|true|false|null|undefined|string|object|function|empty|utf-?8|__main__|data|end|error|(?:node:)?(?:fs|os|child_process)|[A-Z]+_PROJECT_DIR|/dev/\w+|\d+|\W?|\s*)$`,
  "i",
);

export const isPlumbing = (text: string): boolean => PLUMBING.test(text);
const TOOL_NAMES = new Set(
  hosts.flatMap(({ tools, otherToolNames, retiredTools }) => [
    ...tools.map(({ name }) => name),
    ...otherToolNames,
    ...Object.keys(retiredTools),
  ]),
);
export const isToolName = (text: string): boolean => TOOL_NAMES.has(text);
const WORK_TOOLS = hosts.flatMap(({ tools }) =>
  tools.filter(({ kind }) => ["shell", "write", "edit"].includes(kind)).map(({ name }) => name),
);

/** Whether a text that is sought in a transcript is one of its keys or a tool's name, which nobody would put in a message. */
export function isAboutFormat(text: string): boolean {
  return /"|[a-z]_[a-z]/.test(text) || (text.match(/\b[A-Z]\w+/g) ?? []).some((word) => WORK_TOOLS.includes(word));
}

export const isRegex = ({ relation }: Pattern): boolean => relation === "regex" || relation === "basic-regex";

export function patternOf(
  literal: Pick<Literal, "text" | "kind" | "tool" | "meant" | "whole" | "ignoresCase">,
): Pattern {
  const { text, kind, tool = "", meant, whole, ignoresCase } = literal;
  const relation = kind !== "string" ? kind : whole ? "equals" : "contains";
  return { relation, pattern: text, tool, ignoresCase, ...(meant && { meant: patternOf({ ...meant, tool }) }) };
}

/** A JavaScript regex for what the pattern asks for. It takes every dialect's syntax, whatever the pattern's own tool knows. */
export function regexOf({ relation, pattern, anchored }: Pattern): string {
  const [start, end] = [anchored ? "^" : "", anchored === "both" ? "$" : ""];
  if (relation === "regex" || relation === "basic-regex") {
    const source = toJavaScriptPattern(pattern, relation);
    return anchored ? `${start}(?:${source})${end}` : source;
  }
  if (relation === "glob") return globRegex(pattern);
  const isWhole = relation === "equals" || relation === "order";
  return `${isWhole || relation === "starts" ? "^" : start}${escapeRegex(pattern)}${isWhole || relation === "ends" ? "$" : end}`;
}

function globRegex(glob: string): string {
  const body = glob.replace(GLOB_TOKEN, (token) => {
    if (token.startsWith("*")) return token === "*/" ? "[^]*/" : token.endsWith("/") ? "(?:[^]*/)?" : "[^]*";
    if (token.startsWith("{") && token.length > 2)
      return `(?:${token.slice(1, -1).split(",").map(escapeRegex).join("|")})`;
    if (token.length > 2) return toJavaScriptPattern(token.replace("[!", "[^"), "regex");
    return token === "?" ? "." : escapeRegex(token.at(-1) ?? "");
  });
  return `^${body}$`.replace(/^\^\[\^\]\*|\[\^\]\*\$$/g, "");
}

/** Whether the pattern takes this text. One that doesn't compile, or that runs too long, takes none. */
export function matches(pattern: Pattern, text: string): boolean {
  if (pattern.relation === "equals" || pattern.relation === "order") return pattern.pattern === text;
  const isPlain = !isRegex(pattern) && pattern.relation !== "glob";
  try {
    const flags = `${pattern.ignoresCase ? "i" : ""}${pattern.tool.startsWith("grep") ? "m" : ""}`;
    const regex = new RegExp(regexOf(pattern), flags);
    return isPlain ? regex.test(text) : (testBounded(regex, text) ?? false);
  } catch {
    return false;
  }
}

/** Short texts that the pattern takes as it is written. */
export function writtenSamples(given: Pattern): string[] {
  const { relation, pattern } = given;
  if (isRegex(given)) return regexSamples(regexOf(given));
  if (relation !== "glob") return [pattern];
  // A star gives nothing, except a name after a slash, and as a second choice a word at the end.
  const bare = regexSamples(globRegex(pattern.replace(/(?<=\/)\*(?=[/.])/g, "canary")));
  return [...bare, ...(pattern.endsWith("*") ? bare.map((sample) => `${sample}x`) : [])];
}

/** A sample as a command. One that ends in a space wants an argument. */
export function completed(text: string): string {
  return /\s$/.test(text) ? `${text.trimStart()}x` : text.trimStart();
}
