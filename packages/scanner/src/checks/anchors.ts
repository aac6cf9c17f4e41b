import { isAbsolute } from "node:path";
import { atomsOf, type InputAtom, type Test } from "@canarygate/scripts";
import type { Subject } from "../reading/subject.ts";
import { inputsOf, patternsOf } from "../reading/suppose.ts";
import { type Check, fault, isGate, neverRefuses } from "./fault.ts";
import { routedTools, whereIs } from "./payload.ts";

/** Patterns that must match from the first character, tested against something that starts differently. */
export const checkAnchors: Check = (subject) => {
  if (!isGate(subject)) return [];
  const instead = whereIs(subject, "subject")?.path;
  const raw = misfits(subject, ({ feed, path, form }) => feed.kind === "stdin" && path.length === 0 && form === "json");
  const key = absolutePathKey(subject);
  const relative =
    key && misfits(subject, ({ path, form }) => form === "value" && path.join(".") === `tool_input.${key}`);
  return [
    raw &&
      fault(
        subject,
        "payload-read-as-text",
        { pattern: raw.pattern, instead: instead?.join(".") },
        { ...raw, experiment: [{ kind: "stdin", from: "subject" }] },
      ),
    relative &&
      fault(
        subject,
        "pattern-needs-relative-path",
        { pattern: relative.pattern },
        { ...relative, experiment: [{ kind: "field", path: ["tool_input", key], from: "relative-path" }] },
      ),
  ].filter((found) => typeof found === "object");
};

/** The key of the routed tool's path, if the host makes it absolute. */
function absolutePathKey(subject: Subject): string | undefined {
  const { host, hook, session } = subject;
  const tool = routedTools(subject).find(({ kind }) => kind === "write" || kind === "edit" || kind === "read");
  const payload =
    tool &&
    host.payload(hook, { event: hook.event, tool: tool.name, input: tool.input({ subject: "src/sample" }) }, session);
  return Object.entries(Object(payload?.tool_input)).find(
    ([, value]) => typeof value === "string" && isAbsolute(value),
  )?.[0];
}

/** It can only match text that starts with a letter, a digit or a dot. */
function startsWithWord(relation: Test["relation"], pattern: string): boolean {
  if (relation === "equals" || relation === "glob") return /^[\w.]/.test(pattern) && !/^(null|None)$/.test(pattern);
  if (relation === "contains") return false;
  const body =
    /^\^\((?:\?:)?([^()]*)\)[^|?*]*$/
      .exec(pattern)?.[1]
      ?.split("|")
      .map((part) => `^${part}`) ?? pattern.split("|");
  return body.every((part) => /^\^(\w|\\\.)(?![*?{])/.test(part));
}

function misfits(
  subject: Subject,
  isSubject: (input: InputAtom) => boolean,
): { pattern: string; site: Test["site"]; certain: boolean } | undefined {
  const expandsTilde = subject.facts.sources.some(({ text }) => /expanduser|home/i.test(text));
  const misses = (test: Test) =>
    inputsOf(test).length > 0 &&
    inputsOf(test).every(isSubject) &&
    patternsOf(test)?.every((pattern) =>
      startsWithWord(test.relation, expandsTilde ? pattern : pattern.replace(/^~\//, "home/")),
    );
  const tests = subject.facts.tests.filter(
    (test) => test.relation !== "present" && atomsOf(test.subject, "input").length > 0,
  );
  const first = tests.find(misses);
  if (!first) return undefined;
  const certain = neverRefuses(subject, (test) => (test.relation !== "present" && misses(test) ? false : undefined));
  const path = inputsOf(first)[0]?.path.join(".");
  const hasOthers = tests.some(
    (test) => !misses(test) && atomsOf(test.subject, "input").some((input) => input.path.join(".") === path),
  );
  return certain || !hasOthers ? { pattern: patternsOf(first)?.[0] ?? "", site: first.site, certain } : undefined;
}
