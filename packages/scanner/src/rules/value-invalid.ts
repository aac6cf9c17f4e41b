import type { Hook } from "@canarygate/hosts";
import { cost, type HostRule, type Repair, setting, wiringRule } from "../checking/index.ts";

export const valueInvalid: HostRule<"value-invalid"> = wiringRule({
  title: "A setting has a missing or invalid value",
  help: "One bad value can cost far more than its own entry. Claude Code drops the whole file for a bad value on PreToolUse or in a known setting, and Codex does so for one anywhere.",
  message({ field, expected, found, loss }, context) {
    const fault =
      found === undefined ? `An entry has no \`${field}\`` : `\`${field}\` must be ${expected}, not ${found}`;
    return `${fault}${loss === "nothing" ? ", though" : ", so"} ${cost(loss, context)}.`;
  },
  fix({ field, expected, found }) {
    if (field !== "matcher") return `Set \`${field}\` to ${expected}.`;
    return found === '""'
      ? 'Remove the matcher, or write ".*" to take everything.'
      : "Write the matcher as one string, with | between tools.";
  },
  fromHost: ({ field }, { hook }) => ({ repair: [hook?.file.endsWith(".json") && repairOf(field, hook)] }),
});

/** Each repair looks at this hook's own value, as the fault may be a neighbour's. */
function repairOf(field: string, { handler, pointer, matcher, matcherAt }: Hook): Repair | undefined {
  const { type, command, [field]: timeout } = handler;
  if (field === "type" && type === undefined && typeof command === "string" && /\/hooks\/\d+$/.test(pointer))
    return setting(`${pointer}/type`, "command");
  if (field.startsWith("timeout") && typeof timeout === "string" && /^[1-9]\d{0,8}$/.test(timeout))
    return setting(`${pointer}/${field}`, Number(timeout));
  if (field === "matcher" && matcher === "" && matcherAt) return setting(matcherAt.pointer, ".*");
  const isList = field === "matcher" && /^\["\w+"(,"\w+")*\]$/.test(matcher);
  return isList && matcherAt ? setting(matcherAt.pointer, JSON.parse(matcher).join("|")) : undefined;
}
