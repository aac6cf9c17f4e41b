export function fingerprint(text: string): string {
  // Loading node:crypto takes milliseconds, and nearly every call of a hook finds nothing.
  return process.getBuiltinModule("node:crypto").createHash("sha256").update(text).digest("hex").slice(0, 12);
}
