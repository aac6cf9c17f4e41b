import { parse, relative, sep } from "node:path";
import { isWithin, testBounded } from "@canarygate/files";
import type { Session } from "@canarygate/host-kit";
import { patternTakes } from "@canarygate/permissions";
import { matchesWildcard, outline } from "@canarygate/shell";
import picomatch from "picomatch";

/** A command that the host can't be sure about takes every pattern. */
export function commandMatches(pattern: string, source: string): boolean {
  const { commands, complete, hasSubstitution, hasLoop, hasExpansion } = outline(source);
  const hasUnknownVariable = hasExpansion && /\$(?!\{?(HOME|PWD|USER|PATH|SHELL|TMPDIR)\b|[?$])/.test(source);
  const hasOpenHeredoc = /(?<!<)<<-?[ \t]*\w+[^\n]*\n/.test(source);
  if (!complete || hasSubstitution || hasLoop || hasUnknownVariable || hasOpenHeredoc) return true;
  return commands.some(({ wrappers, words, text }) => {
    const spellings = [[text], words, ...wrappers.map((_, depth) => [...wrappers.slice(depth).flat(), ...words])];
    return spellings.some((spelling) => patternTakes(pattern, spelling.join(" ")));
  });
}

/**
 * Matches as `.gitignore` does, in any case. `//` starts at the root, `~/` at the home and `/` at the project.
 * A pattern that starts with `*` is also tried on the whole path, where each `*` takes slashes too.
 */
export function pathMatches(pattern: string, path: string, { startDir, cwd, home }: Session): boolean {
  if (pattern.startsWith("*") && matchesWildcard(pattern, path)) return true;
  const [prefix = ""] = pattern.match(/^(\/\/|~\/|\/|\.\/)/) ?? [];
  const { root } = parse(path);
  const base = { "//": root, "~/": home, "/": startDir }[prefix] ?? (isWithin(cwd, path) ? cwd : root);
  const glob = pattern.slice(prefix.length).replace(/\/$/, "");
  if (glob === "" || glob.length > 1000 || !isWithin(base, path)) return false;
  const isAnchored = glob.includes("/") || (prefix !== "" && prefix !== "./");
  const options = { dot: true, nocase: true, nobrace: true, noextglob: true, nonegate: true, windows: false };
  // picomatch would read groups as a regex does, and take `[id]` for a folder's name too.
  const escaped = glob.replace(/\\.|[()|+]/g, (text) => (text.length > 1 ? text : `\\${text}`));
  const regex = picomatch.makeRe(isAnchored ? escaped : `**/${escaped}`, { ...options, literalBrackets: false });
  const parts = relative(base, path).split(sep);
  return parts.some((_, index) => testBounded(regex, parts.slice(0, index + 1).join("/")));
}
