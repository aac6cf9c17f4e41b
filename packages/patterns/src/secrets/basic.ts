import { isSecretLiteral } from "./literals.ts";
import { NO_PROVIDER, type SecretMatch } from "./match.ts";

const MIN_PASSWORD_LENGTH = 10;

/** A name and a password in base64, as in an `Authorization` header, an `.npmrc` or Docker's config. */
export function* basicCredentials(text: string): Generator<SecretMatch> {
  if (!text.includes("auth") && !text.includes("Basic ")) return;
  for (const match of text.matchAll(/(_auth ?= ?"?|"auth": ?"|\bBasic )([A-Za-z0-9+/]{16,400}={0,2})/g)) {
    const [, lead = "", value = ""] = match;
    const password = /^[ -9;-~]{0,100}:([!-~]+)$/.exec(Buffer.from(value, "base64").toString("latin1"))?.[1];
    if (!password || !isSecretLiteral(password, MIN_PASSWORD_LENGTH)) continue;
    const start = match.index + lead.length;
    yield { rule: "basic-credentials", provider: NO_PROVIDER, start, end: start + value.length, value };
  }
}
