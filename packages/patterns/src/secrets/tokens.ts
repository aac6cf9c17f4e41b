import type { SecretMatch } from "./match.ts";
import { isPlaceholder } from "./placeholders.ts";
import { tokenShapes } from "./providers.ts";
import { readsAsWords } from "./randomness.ts";

const FIREBASE_REACH = 400;

/** Tokens whose prefix names their issuer. A shape's regex is compiled only once its prefix turns up. */
export function* providerTokens(text: string): Generator<SecretMatch> {
  for (const [rule, provider, prefixes, shape] of tokenShapes()) {
    for (const prefix of prefixes) {
      for (let start = text.indexOf(prefix), next = 0; start !== -1; start = text.indexOf(prefix, next)) {
        next = start + prefix.length;
        if (!startsToken(text, start)) continue;
        shape.lastIndex = next;
        const body = shape.exec(text)?.[0];
        if (body === undefined) continue;
        next += body.length;
        if (isAlphanumeric(text[next]) || isMadeUp(body)) continue;
        if (isInsideBase64(text, start, next)) continue;
        if (rule === "google-api-key" && isFirebaseClientKey(text, start)) continue;
        yield { rule, provider, start, end: next, value: prefix + body };
      }
    }
  }
}

function isMadeUp(body: string): boolean {
  // The shortest keys spell words by chance too often.
  return isPlaceholder(body) || (body.length > 20 && readsAsWords(body));
}

function isAlphanumeric(character = ""): boolean {
  return (
    (character >= "0" && character <= "9") ||
    (character >= "A" && character <= "Z") ||
    (character >= "a" && character <= "z")
  );
}

/** The letter of an escape such as `\n` doesn't join the token to what precedes it. */
function startsToken(text: string, start: number): boolean {
  return !isAlphanumeric(text[start - 1]) || text[start - 2] === "\\";
}

/** Enough encoded data holds any short shape by chance. */
function isInsideBase64(text: string, start: number, end: number): boolean {
  const around = text.slice(Math.max(0, start - 60), start) + text.slice(end, end + 60);
  return /^[A-Za-z0-9+/]{120}$/.test(around);
}

/** Firebase's client settings ship inside every app, by design. */
function isFirebaseClientKey(text: string, start: number): boolean {
  const around = text.slice(Math.max(0, start - FIREBASE_REACH), start + FIREBASE_REACH);
  return /authDomain|messagingSenderId|"current_key"|GCM_SENDER_ID/.test(around);
}
