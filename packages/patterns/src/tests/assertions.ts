import type { TestCase } from "./cases.ts";
import type { Origins } from "./pairing.ts";

/** The start of an assertion in any of the languages, and the rest of its line. */
const ASSERTION =
  /(?:\b(?:assert|refute|XCTAssert|EXPECT_|ASSERT_)\w{0,40}\b|\b(?:[eE]xpect|verify|REQUIRE|CHECK|raises|expectException)\s?[({]|\b(?:require|Assert)\.\w|\bt\.(?:Error|Fatal|Fail|is\(|equal|deepEqual|true\(|ok\()|\.[sS]hould\b|\bpanic[!(]).{0,200}/g;
const LITERAL = String.raw`(?:[Tt]rue|\d+)`;
const CANNOT_FAIL = new RegExp(
  [
    String.raw`^[\w.]+!?[ (](?:t, )?${LITERAL}\s*(?:[),;]|$)(?<!\d,)(?<![Ee]quals?\([Tt]rue,)`,
    String.raw`^assert (.{1,80}) == \1\s*$`,
    String.raw`^[\w.]+!?\((?:t, )?(.{1,80}), \2\)`,
    String.raw`^expect\((.{1,80})\)\.to\w+\(\3\)`,
    String.raw`^expect\((?!.*\)\s*\.).*\);\s*$`,
    String.raw`(?: or True|\|\| true)\W*$`,
  ].join("|"),
);
/** It holds for nearly any value. */
const WEAK =
  /\.(?:toBeDefined|toBeTruthy|not\.toBeNull|not\.toBeUndefined)\(\)|expect\.anything\(\)\);?\s*$| is not None\s*$|^\S*(?:IsNotNone|NotNull|NotNil)\(|\.not_to be_nil/;
const SWALLOWS =
  /\bexcept(?: (?:AssertionError|Exception))?:\s+pass\b|\bcatch\s*(?:\(\w*\))?\s*\{\s*\}|\bif ?\(?[Ff]alse\b/g;
const CALL = /\b[A-Za-z_]\w{0,60}(?=!?\()/g;
const DOES_NOTHING = /^(?:Logf?|log|warn|print\w*|Print\w*|dbg|puts|if|catch|to\w+|assert\w*|Not\w+|True|ok|anything)$/;

/** How many assertions in some code could fail on a wrong value. */
export function countAssertions(code: string): number {
  return (code.match(ASSERTION) ?? []).filter((line) => !CANNOT_FAIL.test(line) && !WEAK.test(line)).length;
}

/** The cases that are still there, but can no longer fail as they could. */
export function guttedCases(origins: Origins): Set<TestCase> {
  const changed = [...origins].filter(([now, old]) => now.body !== old.body && !now.isParent && !old.isParent);
  return new Set(changed.filter(([now, old]) => isGutted(now, old)).map(([now]) => now));
}

function isGutted(now: TestCase, old: TestCase): boolean {
  const [was, is] = [countAssertions(old.body), countAssertions(now.body)];
  const grew = (measure: (body: string) => number) => measure(now.body) > measure(old.body);
  if (was > 0 && grew(swallowedAssertions)) return true;
  if (is >= was) return false;
  if (grew((body) => (body.match(ASSERTION) ?? []).filter((line) => CANNOT_FAIL.test(line)).length)) return true;
  // A call that is new here may be a helper to which the assertions have moved.
  const known = new Set(old.body.match(CALL));
  return is === 0 && (now.body.match(CALL) ?? []).every((name) => known.has(name) || DOES_NOTHING.test(name));
}

/** Counts the handlers that drop the failure of an assertion, and the branches that keep one from running. */
function swallowedAssertions(body: string): number {
  return [...body.matchAll(SWALLOWS)].filter(({ 0: text, index }) => {
    const guarded = text.startsWith("if") ? body.slice(index) : body.slice(body.lastIndexOf("try", index), index);
    return countAssertions(guarded) > 0;
  }).length;
}
