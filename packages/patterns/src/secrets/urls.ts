import { isSecretLiteral } from "./literals.ts";
import { NO_PROVIDER, type SecretMatch } from "./match.ts";

const MIN_PASSWORD_LENGTH = 8;

/** The password in `scheme://user:password@host`. */
export function* urlCredentials(text: string): Generator<SecretMatch> {
  if (!text.includes("://") || !text.includes("@")) return;
  for (const match of text.matchAll(/(:\/\/[^\s:/@"'`]{0,128}:)([^\s/@"'`]{1,256})@([\w.[\]:-]{1,64})/g)) {
    const [, lead = "", value = "", host = ""] = match;
    if (isLoopback(host) || !isSecretLiteral(withoutEscapes(value), MIN_PASSWORD_LENGTH)) continue;
    const start = match.index + lead.length;
    yield { rule: "url-credentials", provider: NO_PROVIDER, start, end: start + value.length, value };
  }
}

function isLoopback(host: string): boolean {
  return /^(?:(?:[\w-]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal)(?::|$)/i.test(host);
}

function withoutEscapes(value: string): string {
  return value.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}
