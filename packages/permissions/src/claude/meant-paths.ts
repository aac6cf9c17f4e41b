import { join } from "node:path";
import { isWithin } from "@canarygate/files";
import { expandBraces, regexAsWildcards } from "../meaning/alternatives.ts";
import { asTyped, FILLER, LOOK_ALIKE, type Misspelling } from "../meaning/misspelling.ts";
import { splitPath } from "./path-rules.ts";
import type { RuleTerms } from "./rule-syntax.ts";

/** Where a path rule is read. What exists there tells an absolute path from one in the project. */
export interface RuleSurroundings {
  startDir: string;
  home: string;
  platform: NodeJS.Platform;
  reader: { exists(path: string): boolean };
}

/** No project has a folder of such a name at its top. */
const SYSTEM_FOLDER =
  /^\/(?:home|Users|root|etc|usr|proc|sys|boot|sbin|System|Library|Applications|Volumes|mnt)(?:\/|$)/;
/** A project may have one, or come to. */
const MAYBE_SYSTEM_FOLDER = /^\/(?:tmp|var|opt|bin|lib|dev|srv|run|private)(?:\/|$)/;
const NEVER = /(?!)/;

/** The ways in which a path pattern is often miswritten, in the order in which they are put right. */
export function pathMisspellings({ pattern = "", root = "" }: RuleTerms, request: RuleSurroundings): Misspelling[] {
  const { reader, home, startDir, platform } = request;
  const literal = pattern.replace(/[^/]*[*?[{].*/s, "");
  const first = literal.split("/")[1] ?? "";
  const isRooted = /^\/(?!\/)/.test(pattern) && first !== "" && !reader.exists(join(root, first));
  const isDeep = literal.split("/").filter(Boolean).length > 1;
  const isAbsolute =
    SYSTEM_FOLDER.test(pattern) ||
    [home, startDir].some((folder) => isWithin(folder, literal)) ||
    (isDeep && reader.exists(literal));
  return [
    { cause: "stray-spaces", sign: /^\s/, meant: (text) => [text.trim()] },
    { cause: "look-alike", sign: LOOK_ALIKE, meant: (text) => [asTyped(text)], doubt: /^[^＊／．]*$/ },
    { cause: "main-field", sign: /^(?:file_path|path|file):/, meant: (text) => [text.replace(/^\w+: ?/, "")] },
    { cause: "quotes", sign: /^(["']).*\1$/, meant: (text) => [text.slice(1, -1)] },
    {
      cause: "prefix-mark-on-path",
      sign: /.:\*$/,
      meant: (text) => [text.replace(/\/:\*$/, "/**").replace(/\*?:\*$/, "*")],
    },
    { cause: "braces", sign: /(?<!\$)\{[^{}]*,[^{}]*\}/, meant: expandBraces },
    { cause: "several-rules", sign: /^[^()]*(?:,|\|)[^()]*$/, meant: (text) => text.split(/ ?[,|] ?/) },
    {
      cause: "regex",
      sign: /^\^|\w\$$|^\.\*\\|\([^()]*\|[^()]*\)/,
      meant: (text) => regexAsWildcards(text.replace(/@\(/g, "(").replace(/(?<=\w)\.\*/g, "\\.*")),
    },
    {
      cause: "variable",
      sign: /^(?:\$\{?(?:HOME|CLAUDE_PROJECT_DIR|PWD|workspaceFolder)\}?|%USERPROFILE%)[\\/]/,
      meant: (text) => [
        text.replace(/^[^\\/]+[\\/]/, /^\W+(?:HOME|USER)/.test(text) ? "~/" : root === startDir ? "/" : "./"),
      ],
    },
    { cause: "variable", sign: /\$\{?[A-Z][A-Z_]+\}?(?:\/|$)/ },
    {
      cause: "path-form",
      sign: platform === "win32" ? NEVER : /[\w.*~]\\+[\w*]/,
      meant: (text) => [text.replace(/\\+/g, "/")],
    },
    {
      cause: "path-form",
      sign: /^(?:\.\/?|~\/?|\/\/?)$/,
      meant: (text) => [`${text.replace(/(?<=[.~])$/, "/")}**`],
      isGuess: true,
    },
    { cause: "path-form", sign: /^~\./, meant: (text) => [text.replace("~", "~/")] },
    { cause: "path-form", sign: /^(?:\.\/)?\.\.\//, meant: (text) => [`/${join(startDir, text)}`], isGuess: true },
    { cause: "single-slash", sign: isRooted && isAbsolute ? /^\/(?!\/)/ : NEVER, meant: (text) => [`/${text}`] },
    {
      cause: "single-slash",
      sign: isRooted && MAYBE_SYSTEM_FOLDER.test(pattern) ? /^\/(?!\/)/ : NEVER,
      meant: (text) => [`/${text}`],
      doubt: /^/,
    },
    {
      // In the user's settings, one slash starts at the settings' own folder.
      cause: "single-slash",
      sign: isRooted && root !== startDir ? /^\/(?!\/)/ : NEVER,
      meant: (text) => [
        `${!reader.exists(join(startDir, first)) && reader.exists(join(home, first)) ? "~" : "."}${text}`,
      ],
      doubt: [startDir, home].some((folder) => reader.exists(join(folder, first))) ? NEVER : /^/,
    },
    {
      cause: "outside-project",
      sign: home === startDir ? NEVER : /^(?:\*\*\/|\.\/)?\.(?:ssh|aws|gnupg|kube)(?:\/|$)/,
      meant: (text) => [`~/${text.replace(/^(?:\*\*|\.)\//, "")}`],
      doubt: /^/,
    },
  ];
}

/** A path that a well-written pattern matches. */
export function samplePath(terms: RuleTerms, { startDir, home }: RuleSurroundings): string {
  const { base, glob } = splitPath(terms, { cwd: startDir, home });
  const path = glob
    .replaceAll("**/", "")
    .replace(/\/$/, "/*")
    .replace(/\[[!^][^\]]*\]|\?/g, "x")
    .replace(/\[(.)[^\]]*\]/g, "$1")
    .replace(/(?<=[^/.])\*+/g, "")
    .replace(/\*+/g, FILLER);
  return join(base, path);
}
