import { createHash } from "node:crypto";

export const DIGITS = "0123456789";
export const HEX = `${DIGITS}abcdef`;
export const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ALPHANUMERIC = UPPER + UPPER.toLowerCase() + DIGITS;

/** Random-looking text from a seed, so that no key has to be stored. */
export function draw(length: number, alphabet = ALPHANUMERIC, seed = 0): string {
  const bytes = createHash("shake256", { outputLength: length }).update(`${seed} ${length}`).digest();
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
}

export const githubToken = (seed = 0): string => `ghp_${draw(36, undefined, seed)}`;

export function keyBlock(kind: string, lines = 4): string {
  const body = Array.from({ length: lines }, (_, seed) => draw(64, `${ALPHANUMERIC}+/`, seed));
  return [`-----BEGIN ${kind}-----`, ...body, `-----END ${kind}-----`].join("\n");
}
