import { parseJson } from "@canarygate/files";
import { type Fields, isRecord } from "../common/values.ts";

/** Output can be a flood, and a reply in it stands near one end. */
const WINDOW = 32 * 1024;
const MAX_STARTS = 64;

/** An object that was meant as a reply, in output that isn't one JSON object. */
export interface Salvaged {
  /** Absent for a refusal whose fields can no longer be made out. */
  reply?: Fields;
  /** It isn't valid JSON. */
  broken: boolean;
  /** Other text stands beside it. */
  mixed: boolean;
}

export function salvage(output: string): Salvaged[] {
  const trimmed = output.trim();
  const text = trimmed.length > 2 * WINDOW ? `${trimmed.slice(0, WINDOW)}\n${trimmed.slice(-WINDOW)}` : trimmed;
  const encodedTwice = parseJson(text);
  const inner = typeof encodedTwice === "string" ? parseJson(encodedTwice) : encodedTwice;
  if (inner !== undefined)
    return [inner]
      .flat()
      .filter(isRecord)
      .map((reply) => ({ reply, broken: true, mixed: false }));

  const found = bracedSpans(text).flatMap((span): Salvaged[] => {
    const valid = parseJson(span);
    const reply = valid ?? mend(span);
    return isRecord(reply) ? [{ reply, broken: valid === undefined, mixed: span.length < text.length }] : [];
  });
  return found.length > 0 ? found : beyondMending(text);
}

/** The outermost spans between balanced braces. */
function bracedSpans(text: string): string[] {
  const spans: string[] = [];
  for (let start = text.indexOf("{"), tries = 0; start >= 0 && tries < MAX_STARTS; tries++) {
    const end = closingBrace(text, start);
    // What follows an unclosed object that opens like JSON is its own content, and no reply.
    if (end === undefined && /^\{\s*"/.test(text.slice(start, start + 40))) break;
    if (end !== undefined) spans.push(text.slice(start, end + 1));
    start = text.indexOf("{", (end ?? start) + 1);
  }
  return spans;
}

function closingBrace(text: string, start: number): number | undefined {
  let depth = 0;
  let quoted = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && character === "{") depth++;
    else if (!quoted && character === "}" && --depth === 0) return index;
  }
  return undefined;
}

const LITERALS: Record<string, string> = { True: "true", False: "false", None: "null" };

/** Reads raw line breaks in strings, trailing commas, Python's and Node's printing of objects, and lost quotes. */
function mend(span: string): unknown {
  const token = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|,\s*(?=\})|[^\s{}[\]:,"'][^{}[\]:,]*/gs;
  return parseJson(
    span.replace(token, (whole, double?: string, single?: string) => {
      if (whole.startsWith(",")) return "";
      const word = whole.trim();
      if (/^(true|false|null|True|False|None)$/.test(word)) return LITERALS[word] ?? word;
      return JSON.stringify(double ?? single ?? word);
    }),
  );
}

const VERDICT = /\b(?:permissionDecision|decision|behavior)\\?["']?\s{0,8}:\s{0,8}\\?["']?(?:deny|block|ask)\b/;

/** The last resort: a verdict in text that still looks like an object, if only one that bash's braces took apart. */
function beyondMending(text: string): Salvaged[] {
  const wasObject = text.includes("{") || /[dD]ecision:(deny|block|ask)\b/.test(text);
  return wasObject && VERDICT.test(text) ? [{ broken: true, mixed: false }] : [];
}
