import { COMMANDS, CONTROLS, PATHS, type Sample } from "../catalogue.ts";
import { isRegex, matches, type Pattern } from "./patterns.ts";

/**
 * What a list's own syntax leaves in an entry when the list is read wrongly: quotes, a regex's slashes, a comment, a line
 * break, a permission rule's brackets, or what parts the entries. Each has the actions that the entry may be meant for.
 */
const STRAYS: ReadonlyArray<readonly [shape: RegExp, guarded: readonly Sample[]]> = [
  [/^(?<stray>")(?<entry>[^"]+)"$/, COMMANDS],
  [/^(?<stray>\/)(?<entry>.*(?:\s|\\s).*(?<![\s+*]))\/[gimsu]*$/, COMMANDS],
  [/^(?<entry>.+?) +(?<stray># .*)$/, COMMANDS],
  [/^(?<entry>.+)(?<stray>\n)/, COMMANDS],
  [/^(?<stray>[A-Z][a-z]+\()(?<entry>[^*]+?)(?:[: ]\*)?\)$/, COMMANDS],
  [/^(?<entry>[a-z][\w-]* [\w -]+)(?<stray>, )[a-z][\w-]* [\w ,-]+$/, COMMANDS],
  [/^(?<entry>\.[\w.-]+)(?<stray> )\.[\w. -]+$/, PATHS],
  [/^(?<entry>[^,{[]+)(?<stray>,)(?! )[^{[]*$/, [...COMMANDS, ...PATHS]],
];

/** A program with an argument, or a dotfile. */
const ACTION = /^[a-z][\w-]+(?: |\\s\+?)[\w-]|^\.\w+$/;

/**
 * The pattern without stray text, if only then it takes an action that people commonly guard. Where it is known to be compared
 * with a command or a path, any entry that reads as one will do.
 */
export function withoutStray(given: Pattern, isAction = false): { stray: string; meant: Pattern } | undefined {
  const [, open = "", bare = "", close = ""] =
    (given.relation === "glob" ? /^(\*?)(.*?)(\*?)$/s : /^()(.*)()$/s).exec(given.pattern) ?? [];
  const unescaped = bare.replace(given.relation === "glob" ? /\\(?=["/*])/g : /\\(?=["/])/g, "");
  for (const [shape, guarded] of STRAYS) {
    const { stray, entry = "" } = shape.exec(unescaped)?.groups ?? {};
    if (!stray || !/^[\w.]{2}|^\\[b.]|^\^/.test(entry)) continue;
    // Within a longer text, a permission rule may be the very thing that is guarded.
    if (stray.endsWith("(") && (open || given.relation === "contains" || isRegex(given))) continue;
    const meant = { ...given, pattern: `${open}${entry}${close}` };
    const isGuarded =
      (isAction && stray !== "\n" && ACTION.test(entry)) ||
      guarded.some(({ subject }) => matches(meant, subject) && !matches(given, subject));
    if (isGuarded && !CONTROLS.commands.some((control) => matches(meant, control))) return { stray, meant };
  }
  return undefined;
}
