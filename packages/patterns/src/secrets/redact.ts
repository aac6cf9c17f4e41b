import { scan } from "./scan.ts";

/** The text with each secret replaced by `[redacted RULE]`, except those that `spare` accepts. */
export function redactSecrets(text: string, spare?: (secret: string) => boolean): string {
  let redacted = "";
  let copied = 0;
  for (const { rule, start, end } of scan(text)) {
    if (spare?.(text.slice(start, end))) continue;
    redacted += `${text.slice(copied, start)}[redacted ${rule}]`;
    copied = end;
  }
  return redacted + text.slice(copied);
}
