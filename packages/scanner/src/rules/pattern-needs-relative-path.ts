import { isAbsolute } from "node:path";
import type { Subject } from "@canarygate/reading";
import { flowRule, hostOf, misfit, type Rule, routedTools } from "../checking/index.ts";

export const patternNeedsRelativePath: Rule<{ pattern: string }> = flowRule({
  title: "The pattern fits a relative path, but the host sends absolute ones",
  help: "This host makes a tool's path absolute before hooks see it.",
  wrongWhen: "The script makes the path relative in a way that the reader doesn't follow.",
  message: ({ pattern }, context) =>
    `\`${pattern}\` fits only a relative path, but ${hostOf(context)} sends absolute ones.`,
  fix: "Make the path relative to the project first, or let the pattern match after any `/`.",
  checkGate(subject) {
    const key = absolutePathKey(subject);
    const path = [subject.keys.input, `${key}`];
    const found = key && misfit(subject, (input) => input.form === "value" && input.path.join(".") === path.join("."));
    return found && { ...found, experiment: [{ kind: "field", path, from: "relative-path" }] };
  },
});

/** The key of the routed tool's path, if the host makes it absolute. */
function absolutePathKey(subject: Subject): string | undefined {
  const { host, hook, session } = subject;
  const tool = routedTools(subject).find(({ kind }) => kind === "write" || kind === "edit" || kind === "read");
  if (!tool) return undefined;
  const call = { event: hook.event, tool: tool.name, input: tool.input({ subject: "src/sample" }) };
  const sent = Object(host.payload(hook, call, session)[subject.keys.input]);
  return Object.keys(sent).find((key) => typeof sent[key] === "string" && isAbsolute(sent[key]));
}
