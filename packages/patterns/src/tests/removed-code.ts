import type { FileChange } from "../model/change.ts";
import { fileName } from "../text/paths.ts";
import type { TestCase } from "./cases.ts";
import type { Revision } from "./revision.ts";
import { isSource, testFileAt } from "./test-files.ts";

/** The name of a function, a method, a type or a top-level constant, where it is declared. */
const DECLARATION =
  /\b(?:function|def|func|fn|fun|class|struct|enum|interface|trait|module)\s+(?:\([^()\n]{0,80}\) )?(?:self\.)?(\w{3,80})|^(?:export |pub )?(?:const|let|var|type) (\w{3,80})|^[ \t]{1,8}(?:[\w<>[\],]{1,40} ){0,5}(\w{3,80})\([^()\n]{0,200}\)[^\n=;]{0,80}\{\r?$/gm;
/** A name of several words is unlikely to turn up in a test by chance. */
const COMPOUND = /\b[A-Za-z][a-z\d]{1,40}(?:[A-Z_-][A-Za-z\d]{2,40}){1,8}\b/g;
const KEYWORD = /^(?:for|while|switch|catch|function|return|constructor|main|new|init|test|tests|describe)$/;

/** Tells which of a file's lost cases went with the code that they tested. */
export function removedCode(changes: readonly FileChange[]): (lost: TestCase[], from: Revision) => TestCase[] {
  const sources = changes.filter(({ path }) => isSource(path));
  const [before = "", after = ""] = (["before", "after"] as const).map((side) =>
    sources.map((change) => withoutTests(change[side] ?? "")).join("\n"),
  );
  const staying = new Set([...(after.match(/\w+/g) ?? []), ...(after.match(COMPOUND) ?? [])]);
  const declared = [...before.matchAll(DECLARATION)].map(([, a, b, c]) => a ?? b ?? c ?? "");
  const gone = new Set(
    [...declared, ...(before.match(COMPOUND) ?? [])].filter((name) => !staying.has(name) && !KEYWORD.test(name)),
  );
  const stemsOf = (side: "before" | "after") => sources.filter((each) => each[side] !== undefined).map(stemOf);
  const kept = new Set(stemsOf("after"));
  const deleted = new Set(stemsOf("before").filter((stem) => !kept.has(stem)));

  return (lost, { change }) => {
    // A file that was only renamed still declares its names, so something must be gone too.
    if (gone.size > 0 && change.after === undefined && deleted.has(stemOf(change))) return lost;
    const usesGone = ({ name, body }: TestCase) =>
      [/\w+/g, COMPOUND].some((words) => `${name} ${body}`.match(words)?.some((word) => gone.has(word)));
    const excused = lost.filter(usesGone);
    return change.after === undefined && excused.length * 2 > lost.length ? lost : excused;
  };
}

/** Rust keeps a module's tests at the end of its file. */
const withoutTests = (text: string) => text.split(/#\[cfg\(test\)\]\s*mod \w+ \{|#\[(?:\w+::)?test\b/)[0] ?? "";

/** `cart` for `cart.js`, `test_cart.py` and `CartTest.java`. */
function stemOf({ path }: FileChange): string {
  const name = fileName(path).replace(/\..*/, "");
  return (testFileAt(path)?.named ? name.replace(/^test[_-]|[_-]?(?:tests?|spec)$/i, "") : name).toLowerCase();
}
