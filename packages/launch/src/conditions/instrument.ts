import { once } from "@canarygate/files";
import { type FileChange, instrumentJavaScript, instrumentShell, type SyntaxNode } from "@canarygate/sandbox";
import type { Source } from "@canarygate/scripts";
import { parseJavaScript } from "@canarygate/syntax";
import type { Harness } from "../harness.ts";

/** A bundle this large takes longer to instrument than the search takes without its lines. */
const MAX_LENGTH = 500_000;
/** Hooks share scripts, each state needs a workspace of its own, and a bundle takes a second to instrument. */
const doneIn = once((_: Harness) => new Map<string, string>());

/** The hook's scripts as a traced launch needs them. Python instruments its own, as it loads them. */
export function instrumentedFiles(harness: Harness, sources: readonly Source[]): FileChange[] {
  const done = doneIn(harness);
  return sources.flatMap((source) => {
    const key = `${source.file} ${source.text}`;
    const text = done.get(key) ?? (source.text.length <= MAX_LENGTH ? instrument(source) : source.text);
    done.set(key, text);
    return source.file && text !== source.text ? [{ path: source.file, text }] : [];
  });
}

function instrument({ file, language, text }: Source): string {
  if (!file) return text;
  if (language === "shell") return instrumentShell(text, file);
  try {
    return language === "javascript"
      ? instrumentJavaScript(text, file, parseJavaScript(text, file).program as unknown as SyntaxNode)
      : text;
  } catch {
    // A script with a syntax error fails the same way untouched.
    return text;
  }
}
