import { redactSecrets } from "@canarygate/patterns";
import { mayHoldSecret } from "../paths.ts";

/** A path as the guard stores and shows it. Even a file's name may hold a secret. */
export function recordedPath(path: string): string {
  return mayHoldSecret(path) ? redactSecrets(path) : path;
}
