const PRIME = 0xc6a4a7935bd1e9cbn;
const SEED = 0x9e3779b97f4a7c15n;
const CHUNK_BYTES = 32_768;

/**
 * A 64-bit fingerprint: the content, read as one number, modulo a prime. V8 does that natively, where loading
 * `node:crypto` or warming up a loop would cost a hook more than its job. It tells contents apart, but would not hold
 * against someone who sets out to make two collide.
 */
export function shortDigest(content: string | Buffer): string {
  const bytes = typeof content === "string" ? Buffer.from(content, "utf16le") : content;
  let remainder = SEED;
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    remainder = BigInt(`0x${remainder.toString(16)}${bytes.toString("hex", start, start + CHUNK_BYTES)}`) % PRIME;
  }
  // Cubing is one-to-one for this prime, and keeps the last bytes from showing through.
  return (remainder ** 3n % PRIME).toString(16).padStart(16, "0");
}
