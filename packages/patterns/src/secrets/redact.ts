import { scan } from "./scan.ts";

/** The text with each secret replaced by `[redacted RULE]`. */
export function redactSecrets(text: string): string {
  let redacted = "";
  let copied = 0;
  for (const { rule, start, end } of scan(text)) {
    redacted += `${text.slice(copied, start)}[redacted ${rule}]`;
    copied = end;
  }
  return redacted + text.slice(copied);
}
