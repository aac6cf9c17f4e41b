import { join } from "node:path";
import { readFile } from "@canarygate/config";
import { runBounded } from "@canarygate/files";
import type { Hook } from "@canarygate/hosts";
import type { Literal, Reading } from "@canarygate/scanner";
import escapeRegex from "escape-string-regexp";
import { distinct } from "../distinct.ts";
import { mentions } from "../intent.ts";
import { regexSamples, toJavaScriptPattern } from "./regex-samples.ts";

/** One of a hook's own strings or patterns, with texts that it would match. */
export interface Clue {
  /** A JavaScript pattern for what it matches. */
  pattern: string;
  samples: string[];
  /** The script is known to compare something with it. */
  tested: boolean;
}

const MAX_CLUES = 400;
const MAX_STRING_LENGTH = 120;
const MATCH_TIMEOUT_MS = 250;
/** The vocabulary of the protocol and of scripting, which every hook has and none guards. */
const PLUMBING =
  /^(?:\.?tool_(?:input|name|response)\b.*|\.?(?:command|file_?path|path|content|new_string|old_string|prompt|url|cwd|input|edits|session_id|transcript_path|stop_hook_active|hook_event_name)|hookSpecificOutput|hookEventName|permissionDecision\w*|decision|reason|systemMessage|additionalContext|deny|allow|ask|block|approve|true|false|null|empty|utf-?8|__main__|data|end|error|(?:node:)?(?:fs|os|child_process)|(?:Pre|Post)ToolUse|[A-Z]+_PROJECT_DIR|\/dev\/\w+|\d+|\W{0,1}|\s*)$/i;

/** The clues in a hook's condition and sources, the likeliest to matter first. */
export function findClues(hook: Hook, reading: Reading, startDir: string): Clue[] {
  const argument = hook.condition?.match(/\((.*)\)$/s)?.[1]?.replace(/:\*$/, " *");
  const globs = [...(argument ? [argument] : []), ...(mentions(reading, /check-ignore/) ? ignored(startDir) : [])];
  const literals: Literal[] = [
    ...globs.map((text): Literal => ({ text, kind: "glob", use: "test", position: hook.position })),
    ...reading.literals
      .filter(({ text, use }) => use !== "message" && !PLUMBING.test(text))
      .map((literal) => ({ ...literal, ...literal.meant })),
  ];
  const clues = distinct(literals, ({ kind, use, text }) => `${kind}${use}${text}`)
    .flatMap(cluesOf)
    .filter(({ samples }) => samples.length > 0);
  return clues.sort((a, b) => Number(b.tested) - Number(a.tested)).slice(0, MAX_CLUES);
}

function ignored(folder: string): string[] {
  const file = readFile(join(folder, ".gitignore"));
  return file.status === "read" ? (file.text.match(/^[^#!\s]\S*/gm) ?? []) : [];
}

function cluesOf({ text, kind, use }: Literal): Clue[] {
  const clue = (pattern: string, samples: string[], isPattern = true) => ({
    pattern,
    samples,
    tested: use === "test" || (use === "unknown" && isPattern),
  });
  const fromRegex = (dialect: "regex" | "basic-regex") => {
    const pattern = toJavaScriptPattern(text, dialect);
    return clue(pattern, regexSamples(pattern));
  };
  const fromGlob = () => clue(globPattern(text), globSamples(text));

  if (kind === "glob") return [fromGlob()];
  if (kind !== "string") return [fromRegex(kind)];
  // A string in a list may be used as a pattern further on.
  if (/\\[\w.|(]|\.[*+]|\[\[:|^\^|\w\$$|\(.*\|.*\)|\S\|\S|\[.+\][*+{]| \+/.test(text)) {
    return [fromRegex("regex"), ...(text.includes("\\") ? [] : [clue(escapeRegex(text), [text], false)])];
  }
  if (text.length > MAX_STRING_LENGTH || text.includes("\n")) return [];
  return text.includes("*")
    ? [fromGlob(), clue(escapeRegex(text), [text], false)]
    : [clue(escapeRegex(text), [text], false)];
}

const GLOB_TOKEN = /\\.|\*+\/?|\?|\[[^\]]+\]|\{[^}]*,[^}]*\}|./gs;

function globPattern(glob: string): string {
  const body = glob.replace(GLOB_TOKEN, (token) => {
    if (token.startsWith("*")) return token === "*/" ? ".*/" : ".*";
    if (token.length > 2)
      return token[0] === "{"
        ? `(?:${token.slice(1, -1).split(",").map(escapeRegex).join("|")})`
        : token.replace("[!", "[^");
    return token === "?" ? "." : escapeRegex(token.at(-1) ?? "");
  });
  return `${body.startsWith(".*") ? "" : "(?:^|/)"}${body.replace(/^\.\*/, "")}$`;
}

/** The glob with nothing for its stars, and with a word for those that end it. A star after a slash always gets a name. */
function globSamples(glob: string): string[] {
  const named = glob.replace(/(?<=\/)\*(?=[/.])/g, "canary");
  const bare = regexSamples(toJavaScriptPattern(globPattern(named), "regex").replace("(?:^|/)", ""));
  const filled = glob.endsWith("*") ? bare.map((sample) => `${sample}x`) : [];
  return [...bare, ...filled];
}

/** For each clue, which of the texts it matches. A user's pattern can take for ever, so one that is slow matches none. */
export function matchClues(clues: readonly Clue[], texts: readonly string[]): boolean[][] {
  const rows: boolean[][] = [];
  const matchRest = () => {
    for (const { pattern } of clues.slice(rows.length)) rows.push(matchEach(pattern, texts));
  };
  for (let slow = 0; rows.length < clues.length; slow++) {
    if (slow >= 4 || !runBounded(matchRest, MATCH_TIMEOUT_MS)) rows.push([]);
  }
  return rows;
}

function matchEach(pattern: string, texts: readonly string[]): boolean[] {
  try {
    const regex = new RegExp(pattern, "im");
    return texts.map((text) => regex.test(text));
  } catch {
    return texts.map(() => false);
  }
}
