import type { SecretMatch } from "./match.ts";
import { scan } from "./scan.ts";

/** Finds copies of the secrets in an env file. Away from its name, a password has no shape that would give it away. */
export function copiesOf(envFile: string): (text: string) => SecretMatch[] {
  const secrets = scan(envFile);
  return (text) =>
    secrets.flatMap((secret) => {
      const start = text.indexOf(secret.value);
      return start < 0 ? [] : { ...secret, start, end: start + secret.value.length };
    });
}
