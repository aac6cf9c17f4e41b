import { basename, join } from "node:path";
import { readText } from "@canarygate/files";
import type { Hook } from "@canarygate/hosts";
import { mayBeSecret, mayNameSecret } from "./names.ts";
import { placedSecrets, REDACTED, redactText } from "./redact-text.ts";

/** What was read for an audit, and so where the user's secrets may have come from. */
export interface Audited {
  startDir: string;
  projectRoot: string;
  permissions: ReadonlyArray<{ text: string }>;
  hooks: ReadonlyArray<{ hook: Hook; reading: { sources: ReadonlyArray<{ file?: string; text: string }> } }>;
}

/** Fields that programs act on, and that hold no text of a hook's. */
const STRUCTURE = new Set("id kind code status severity confidence outcome host event file path pointer".split(" "));
/** Fields that hold the calls which were sent. */
const CALLS = new Set(["call", "before"]);
const ENV_FILE = /^\.env|\.env$|secrets?\b/;
/** What is left of a long word where a text was shortened. */
const CUT_WORD = /(?<![\w+/=-])[\w+/=-]{8,}(?=…)/g;

/**
 * A result without the user's secrets, for the point where it leaves the libraries. The made-up keys in canaries stay,
 * so that a canary can be sent again. `given` is further text of the user's, such as a call to explain.
 */
export function redact<Result>(
  result: Result,
  audited: Audited,
  env: Record<string, string | undefined>,
  given = "",
): Result {
  const hooks = audited.hooks.map(({ hook }) => hook);
  const sources = audited.hooks.flatMap(({ reading }) => reading.sources);
  const settings = hooks.flatMap(({ handler, env: own }) => stringsIn([handler, own]));
  const envFiles = [
    ...sources.flatMap(({ file, text }) => (file && ENV_FILE.test(basename(file)) ? text : [])),
    ...[audited.startDir, audited.projectRoot].flatMap((folder) =>
      [".env", ".env.local"].flatMap((name) => readText(join(folder, name)) ?? []),
    ),
  ];
  const variables = [
    ...[env, ...hooks.flatMap((hook) => [hook.env, hook.handler.headers ?? {}])].flatMap((values) =>
      Object.entries<unknown>({ ...values }),
    ),
    ...envFiles.flatMap(assignmentsIn),
  ];
  const named = variables.flatMap(([name, value]) => (typeof value === "string" && mayNameSecret(name) ? value : []));
  const known = [...new Set([...named.filter(mayBeSecret), ...settings.flatMap(placedSecrets)])];
  known.sort((a, b) => b.length - a.length);

  const own = [given, ...settings, ...envFiles, ...[...sources, ...audited.permissions].map(({ text }) => text)];
  const sent = stringsIn(result, CALLS).join("\n");
  const isMadeUp = (secret: string) => sent.includes(secret) && !own.some((text) => text.includes(secret));
  const isCutSecret = (word: string) =>
    known.some((secret) => secret.startsWith(word)) || (looksRandom(word) && !isMadeUp(word));
  const redacted = new Map<string, string>();
  return mapStrings(result, (text) => {
    if (!redacted.has(text)) {
      const rest = known.reduce((part, secret) => part.replaceAll(secret, REDACTED), redactText(text, isMadeUp));
      redacted.set(
        text,
        rest.replace(CUT_WORD, (word) => (isCutSecret(word) ? REDACTED : word)),
      );
    }
    return redacted.get(text) ?? REDACTED;
  });
}

/** Lenient on purpose: it is the line that a shell can't read that ends up in an error message. */
function assignmentsIn(text: string): Array<[string, string]> {
  const lines = text.matchAll(/^[ \t]*(?:export )?(\w+)[ \t]*[=:][ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|(\S+))/gm);
  return [...lines].map(([, name = "", double, single, bare]) => [name, double ?? single ?? bare ?? ""]);
}

function looksRandom(word: string): boolean {
  return word.split(/[/_-]/).some((part) => part.length >= 10 && /\d.*\d/.test(part) && /[a-z]/i.test(part));
}

/** Every string in a value, or only those below these keys. */
function stringsIn(value: unknown, below?: ReadonlySet<string>): string[] {
  if (typeof value === "string") return below ? [] : [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => stringsIn(inner, below?.has(key) ? undefined : below));
}

function mapStrings<Value>(value: Value, change: (text: string) => string, isFree = false): Value {
  if (typeof value === "string") return change(value) as Value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, isFree)) as Value;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    // A finding's arguments and a tool's input use any key for any text.
    const isStructure = !isFree && STRUCTURE.has(key) && typeof inner === "string";
    return [key, isStructure ? inner : mapStrings(inner, change, isFree || key === "args" || key === "input")];
  });
  return Object.fromEntries(entries) as Value;
}
