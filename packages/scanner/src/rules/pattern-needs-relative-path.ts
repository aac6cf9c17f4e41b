import { isAbsolute } from "node:path";
import type { Subject } from "@canarygate/reading";
import { misfit } from "../checking/anchors.ts";
import { isGate } from "../checking/flow.ts";
import { routedTools } from "../checking/payload.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { hostOf } from "../checking/words.ts";

export const patternNeedsRelativePath: Rule<{ pattern: string }> = defineRule({
  title: "The pattern fits a relative path, but the host sends absolute ones",
  help: "This host makes a tool's path absolute before hooks see it.",
  wrongWhen: "The script makes the path relative in a way that the reader doesn't follow.",
  basis: "flow",
  effect: "dead",
  message: ({ pattern }, context) =>
    `\`${pattern}\` fits only a relative path, but ${hostOf(context)} sends absolute ones.`,
  fix: () => "Make the path relative to the project first, or let the pattern match after any `/`.",
  check(subject) {
    const key = isGate(subject) ? absolutePathKey(subject) : undefined;
    const found =
      key && misfit(subject, ({ path, form }) => form === "value" && path.join(".") === `${subject.keys.input}.${key}`);
    if (!found) return undefined;
    return {
      ...found,
      args: { pattern: found.pattern },
      experiment: [{ kind: "field", path: [subject.keys.input, key], from: "relative-path" }],
    };
  },
});

/** The key of the routed tool's path, if the host makes it absolute. */
function absolutePathKey(subject: Subject): string | undefined {
  const { host, hook, session } = subject;
  const tool = routedTools(subject).find(({ kind }) => kind === "write" || kind === "edit" || kind === "read");
  const payload =
    tool &&
    host.payload(hook, { event: hook.event, tool: tool.name, input: tool.input({ subject: "src/sample" }) }, session);
  return Object.entries(Object(payload?.[subject.keys.input])).find(
    ([, value]) => typeof value === "string" && isAbsolute(value),
  )?.[0];
}
