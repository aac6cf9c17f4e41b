import { redactSecrets } from "@canarygate/patterns";

/** A key is a long run with digits or capitals side by side. */
const mayHoldSecret = (path: string) => /[\w-]{20}/.test(path) && /\d|[A-Z]{2}/.test(path);

/** A path as the guard stores and shows it. Even a file's name may hold a secret. */
export function recordedPath(path: string): string {
  return mayHoldSecret(path) ? redactSecrets(path) : path;
}
