import { lineCounter } from "../text/lines.ts";
import { indentationOf, type TestCase } from "./cases.ts";

export interface Marker {
  text: string;
  line: number;
  focuses: boolean;
  /** Whether tests still run under some condition, as with `skipif`. */
  conditional: boolean;
  /** Whether it applies only to the cases that ask for it. */
  optIn: boolean;
  /** Whether it stands on a suite, a class or a file rather than on one case. */
  shared: boolean;
  /** The case that it applies to, or the first of them. */
  owner: TestCase | undefined;
}

const REACH = 400;
const FUNCTION_REACH = 1200;

export function markersIn(code: string, pattern: RegExp, cases: readonly TestCase[]): Marker[] {
  const lineAt = lineCounter(code);
  let nextIndex = 0;
  const markers = Array.from(code.matchAll(pattern), ({ 0: text, index, groups = {} }): Marker => {
    while ((cases[nextIndex]?.start ?? index) < index) nextIndex++;
    const [previous, next] = [cases[nextIndex - 1], cases[nextIndex]];
    const enclosing = previous && index < previous.end && next?.start !== index ? previous : undefined;
    const isStatement = groups.inside !== undefined && next?.start !== index;
    const lead = code.slice(Math.max(0, index - REACH), index);
    const trail = code.slice(index + text.length, index + REACH).split("\n", 1)[0] ?? "";
    const conditional = takesCondition(text, lead, trail) || (isStatement && isInBranch(lead, trail));
    const guardsHelper = conditional && isStatement && !enclosing && isInHelper(code, index);
    return {
      text,
      line: lineAt(index),
      focuses: groups.focus !== undefined || /only|focus|solo/.test(text),
      conditional,
      optIn: guardsHelper || isOnlyDefined(text, lead),
      shared: !enclosing && (isStatement || !next || opensSuite(code.slice(index, next.start))),
      owner: isStatement ? enclosing : (enclosing ?? next),
    };
  });
  return [...markers, ...earlyReturns(code, cases)].sort((a, b) => a.line - b.line);
}

/** As in `needs_redis = pytest.mark.skipif(…)`, which skips nothing yet. */
function isOnlyDefined(marker: string, lead: string): boolean {
  return marker.endsWith("mark.skipif") && !lead.endsWith("@") && !lead.includes("pytestmark");
}

/** A helper such as `requireRedis` skips only the cases that call it, unlike a set-up hook. */
function isInHelper(code: string, offset: number): boolean {
  const lead = code.slice(Math.max(0, offset - FUNCTION_REACH), offset);
  const name = lead.match(/\b(?:def|function|func|void) \w+/g)?.at(-1);
  return name !== undefined && !/set_?up|before|init| test/i.test(name);
}

function opensSuite(gap: string): boolean {
  return gap.length > REACH || /describe|context|suite|module|\bclass |\bmod |\n\r?\n/i.test(gap);
}

function takesCondition(marker: string, lead: string, trail: string): boolean {
  if (/(?:If|if|Unless|IfNot)$|assume|importorskip|__test__|cfg_attr|abled(?:If|On|For|In)/.test(marker)) return true;
  // As in `skip: isWindows`, `test.skip(isWindows, "why")` and `xfail(sys.version_info < (3, 11), reason="why")`.
  const hasExpression = /^(?:: |\()(?![Tt]rue\b|\w+=[^=])[!A-Za-z]/.test(trail);
  if (hasExpression && /^(?:test\.|testInfo\.)?(?:skip|fixme)$|mark\.xfail$/.test(marker)) return true;
  return lead.endsWith("? ") || /\? [\w.]{1,40} : $/.test(lead.slice(-50));
}

/** Whether a statement's own line, or the line that opens its block, holds a condition. */
function isInBranch(lead: string, trail: string): boolean {
  const lines = lead.split("\n");
  const own = `${lines.pop()}_${trail}`;
  const opener = lines.findLast((line) => /\w/.test(line) && indentationOf(line) < indentationOf(own));
  return /\b(?:if|unless|else|elif|else?if|except|catch|rescue|case|when|default|guard)\b/.test(`${opener} ${own}`);
}

/** A bare `return` as a case's first statement skips it without telling the runner. */
function earlyReturns(code: string, cases: readonly TestCase[]): Marker[] {
  return cases.flatMap((owner) => {
    const opening = code.slice(owner.nameEnd, Math.min(owner.end, owner.nameEnd + REACH));
    const lead = /^.*\r?\n\s*(?=return;?[ \t]*\r?\n\s*\w)/.exec(opening)?.[0];
    if (lead === undefined) return [];
    const line = owner.line + code.slice(owner.start, owner.nameEnd + lead.length).split("\n").length - 1;
    return [{ text: "return", line, focuses: false, conditional: false, optIn: false, shared: false, owner }];
  });
}
