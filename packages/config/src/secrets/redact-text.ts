import { redactSecrets } from "@canarygate/patterns";
import { mayBeSecret, mayNameSecret } from "./names.ts";

export const REDACTED = "[redacted]";

const VALUE = String.raw`(?<value>(?<=')[^'\n]{1,500}(?=')|(?<=")[^"\n]{1,500}(?=")|[^\s'"\x60;&|<>()\\]{1,500})`;

/** Places where a value is a secret whatever it looks like. Where there is a `name`, it has to be a secret's. */
const PLACES: readonly RegExp[] = [
  new RegExp(String.raw`\b(?<name>[A-Z][A-Z\d_]{0,80})=['"]?${VALUE}`, "g"),
  new RegExp(String.raw`"(?<name>[\w-]{1,80})": ?"${VALUE}`, "g"),
  new RegExp(String.raw`(?<![\w-])--(?<name>[a-z][a-z-]{0,40})[= ]['"]?(?!-)${VALUE}`, "g"),
  /\b(?:authorization|x-api-key|api-key|x-auth-token|private-token): {0,4}(?:(?:bearer|basic|token) )?(?<value>[\w.~+/=-]+)/gi,
  /[?&](?:[\w-]{0,30}(?:token|key|secret|password|signature)|sig|auth)=(?<value>[\w.~+/=%-]+)/gi,
  /:\/\/[^\s:/@'"]{0,128}:(?<value>[^\s/@'"]{1,256})(?=@)/g,
  /\bcurl\b[^\n|;&]{0,200}? (?:-u|--user) ?['"]?[^\s:'"]{0,128}:(?<value>[^\s'"]+)/g,
  /(?:hooks\.slack\.com\/\w+\/|discord(?:app)?\.com\/api\/webhooks\/|api\.telegram\.org\/bot|ntfy\.sh\/)(?<value>[\w/:-]+)/g,
];

/** The values that stand where a secret does, such as after `NOTIFY_TOKEN=` or `--password`. */
export function placedSecrets(text: string): string[] {
  return PLACES.flatMap((place) => [...text.matchAll(place)]).flatMap(({ groups: { name, value = "" } = {} }) => {
    // A gate's own pattern, such as `API_KEY=[A-Za-z0-9]+`, has a secret's place but is none.
    const isPattern = /\[\w-\w|\[\^|\.[*+]|\\[sSwd]|\$[{(]/.test(value);
    return (name === undefined || mayNameSecret(name)) && mayBeSecret(value) && !isPattern ? value : [];
  });
}

/** The text without the secrets that it shows by itself. The result is the same on every machine. */
export function redactText(text: string, spare: (secret: string) => boolean = () => false): string {
  const shapeless = redactSecrets(text, spare);
  return placedSecrets(shapeless)
    .filter((secret) => !spare(secret))
    .reduce((rest, secret) => rest.replaceAll(secret, REDACTED), shapeless);
}

/** Whether something has been taken out of this text or data. */
export function isRedacted(value: unknown): boolean {
  return /\[redacted[ \]]/.test(JSON.stringify(value) ?? "");
}
