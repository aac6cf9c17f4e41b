/**
 * A 64-bit fingerprint, for where loading `node:crypto` would cost more than the job. It tells contents apart, but
 * would not hold against someone who sets out to make two collide.
 */
export function shortDigest(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? Buffer.from(content, "utf16le") : content;
  const words = new Int32Array(Math.ceil(bytes.length / 4) + 2);
  new Uint8Array(words.buffer).set(bytes);
  let low = 0x2545f491 ^ bytes.length;
  let high = 0x6c078965;
  // Each step is a bijection of the two halves, and the two spare words stir in the last real one.
  for (let index = 0; index < words.length; index++) {
    low = Math.imul(low ^ (words[index] as number), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca6b);
    high ^= high >>> 13;
    low = (low + high) | 0;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
