import { narrow, wholeOf } from "@canarygate/scripts";
import { readsEvent } from "./absent.ts";
import { type Check, fault, isGate, replace } from "./fault.ts";
import { partNamed, whereIs } from "./payload.ts";

const PLACEHOLDER =
  /\$?\{\{\s*[\w.]+\s*\}\}|\$?\{(tool|event|input|hook)\w*\.[\w.]+\}|(?<!\$)\{(file|file_path|command|prompt)\}/;
const CARRIER = "CANARYGATE_PLACEHOLDER";

/** A template in the command, such as `{{tool_input.command}}`, which no host fills in. */
export const checkPlaceholders: Check = (subject) => {
  const [command] = subject.facts.sources;
  const site = command && narrow(wholeOf(command), PLACEHOLDER);
  if (!site || readsEvent(subject)) return [];
  const placeholder = command.text.slice(site.start, site.end);
  const from = partNamed(placeholder.replace(/[${}\s]/g, "").replaceAll(".", "_"));
  if (!from) return [];
  const before = command.text[site.start - 1];
  const word = before === '"' ? `$${CARRIER}` : before === "'" ? `'"$${CARRIER}"'` : `"$${CARRIER}"`;
  const experiment = isGate(subject) ? [{ kind: "variable", name: CARRIER, from } as const, replace(site, word)] : [];
  const args = { placeholder, instead: whereIs(subject, from)?.path.join(".") };
  return [fault(subject, "placeholder-never-filled", args, { site, certain: false, experiment })];
};
