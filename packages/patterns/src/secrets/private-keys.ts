import { indexOrEnd } from "../text/lines.ts";
import { NO_PROVIDER, type SecretMatch } from "./match.ts";

/** An Ed25519 key, the smallest in use, has 64 characters. */
const MIN_BODY_LENGTH = 60;
const MAX_BODY_LENGTH = 32_768;
const MIN_DISTINCT_CHARACTERS = 24;

/** PEM, OpenSSH and PGP blocks with a real body, also when it is indented, escaped or split over strings. */
export function* privateKeys(text: string): Generator<SecretMatch> {
  if (!text.includes("PRIVATE KEY")) return;
  for (const header of text.matchAll(/-----BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----/g)) {
    const start = header.index + header[0].length;
    const end = Math.min(indexOrEnd(text, "-----", start), start + MAX_BODY_LENGTH);
    const value = end - start < MIN_BODY_LENGTH ? undefined : keyMaterial(text.slice(start, end));
    if (value) yield { rule: "private-key", provider: NO_PROVIDER, start, end, value };
  }
}

function keyMaterial(body: string): string | undefined {
  const lines = body.replace(/\\{1,4}[rn]/g, "\n").replace(/(?:Proc-Type|DEK-Info|Version|Comment):.*/g, "");
  const isElided = lines.includes("...") || lines.includes("…");
  if (isElided || !/^[^A-Za-z0-9]{0,200}[A-Za-z0-9+/]{32}/.test(lines)) return undefined;
  const material = (lines.match(/[A-Za-z0-9+/]{16,}/g) ?? []).join("");
  const isReal = material.length >= MIN_BODY_LENGTH && new Set(material).size >= MIN_DISTINCT_CHARACTERS;
  return isReal && !/EXAMPLE|[Ee]xample|abcdefgh|1234567/.test(material) ? material : undefined;
}
