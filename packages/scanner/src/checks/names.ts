import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { comparedNames, supposing, testsOn } from "../reading/suppose.ts";
import { type Check, fault, neverRefuses } from "./fault.ts";
import { routedTools, routes, takesOtherTools } from "./payload.ts";

/** Tests of the tool's or the event's name that nothing which reaches this hook can pass. */
export const checkNames: Check = (subject) => {
  const { facts, host, hook, event } = subject;
  const wanted = comparedNames(facts, "tool_name");
  const named = wanted.flatMap((name) => host.tool(name) ?? []).filter((tool) => routes(subject, tool));
  const isOpen =
    takesOtherTools(subject) &&
    (testsOn(facts, "tool_name").some(({ relation }) => relation !== "equals") ||
      wanted.some((name) => host.otherToolNames.includes(name)));
  const tools = isOpen ? [] : [...new Set([...routedTools(subject), ...named].map(({ name }) => name))];
  return [
    ...unmatched(subject, "tool_name", tools),
    ...unmatched(subject, "hook_event_name", event ? [hook.event] : []),
  ];
};

function unmatched(subject: Subject, field: string, sent: string[]): Fault[] {
  const compared = comparedNames(subject.facts, field);
  const wanted = compared.filter((name) => !sent.includes(name));
  const [value] = wanted;
  if (
    compared.length === 0 ||
    sent.length === 0 ||
    !sent.every((name) => neverRefuses(subject, supposing(field, name)))
  )
    return [];
  const site = testsOn(subject.facts, field)[0]?.site;
  return [
    fault(
      subject,
      "name-never-matches",
      { field, wanted, sent: sent.slice(0, 4) },
      { site, certain: true, experiment: value ? [{ kind: "field", path: [field], from: { value } }] : [] },
    ),
  ];
}
