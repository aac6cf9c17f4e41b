import { basename } from "node:path";
import type { ScannedHook } from "@canarygate/scanner";

/** These read stdin and nothing else, unless they are given a file, which reading would have seen. */
const PLAIN_PROGRAM = /^(?:jq|grep|cat|echo|printf|test|\[|bash|sh|python3?|node)$/;
/** A quoted project variable, or a program on the PATH, and then only plain words. */
const ANCHORED_COMMAND = /^(?:[\w.]+ )?"\$\{?\w+_PROJECT_DIR\}?(?:"[\w./-]+|[\w./-]+")$/;
/** Anything by which a script could depend on where it runs, or on the size of what it is given. */
const WORLDLY =
  /cwd|pwd|_DIR|dirname|__file__|import\.meta|BASH_SOURCE|\$\{?0|\bcd\b|path\.|Path\b|open\(|pipefail|--arg|\bread\b|len\(|length|size|\$\{#|\b(?:python3?|node) +-|subprocess|child_process|\/bin\/(?:echo|printf)|\bexport\b/i;

/**
 * Whether a gate is one script that only matches its stdin against patterns. Neither the working directory, the project's
 * path nor the size of the input can then matter, so the launch that tries them is spared.
 */
export function isSelfContained({ hook, reading, faults }: ScannedHook): boolean {
  const scripts = reading.sources.filter(({ file }) => file !== undefined);
  const [script] = scripts;
  if (!script?.file || scripts.length > 1 || !reading.complete || faults.length > 0) return false;
  const isPlain = ([program = ""]: readonly string[]) =>
    program === script.file || PLAIN_PROGRAM.test(basename(program));
  const isAnchored = hook.args === undefined && ANCHORED_COMMAND.test(hook.command);
  return (
    isAnchored &&
    reading.watchedFiles.length === 0 &&
    reading.commands.every(isPlain) &&
    !WORLDLY.test(script.text.replaceAll("file_path", ""))
  );
}
