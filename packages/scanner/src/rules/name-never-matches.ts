import type { Tool } from "@canarygate/hosts";
import { comparedNames, type Subject, supposing, testsOn } from "@canarygate/reading";
import { narrow, type Site } from "@canarygate/scripts";
import { replace } from "../checking/edits.ts";
import { neverRefuses } from "../checking/flow.ts";
import { routedTools, routes, takesOtherTools } from "../checking/payload.ts";
import { defineRule, type Found, type Rule } from "../checking/rule.ts";
import { listed } from "../checking/words.ts";
import type { Experiment, TextEdit } from "../model/fault.ts";

type Args = { field: string; wanted: string[]; sent: string[] };

export const nameNeverMatches: Rule<Args> = defineRule({
  title: "The script waits for a tool or event that it never gets",
  help: "The script compares a name in the event with names that its event and matcher never bring.",
  wrongWhen: "A later release of the host, or an MCP server, sends the name that the script waits for.",
  basis: "flow",
  effect: "dead",
  message: ({ field, wanted, sent }) =>
    wanted.length === 0
      ? `Whichever of ${listed(sent)} is in \`${field}\`, the script's tests of it never lead to its refusal.`
      : `The script refuses only after testing \`${field}\` for ${listed(wanted)}, but this hook gets ${listed(sent)}.`,
  fix: ({ wanted, sent }) =>
    wanted.length === 0
      ? "Check those tests for an `or` that should be an `and`, or for one that is the wrong way round."
      : `Test for ${listed(sent.slice(0, 1))} in the script, or change the hook's matcher or event to suit it.`,
  check(subject) {
    const { facts, host, hook, event, keys, session } = subject;
    const wanted = comparedNames(facts, keys.tool);
    const named = wanted.flatMap((name) => host.tool(name) ?? []).filter((tool) => routes(subject, tool));
    const nameAsSent = ({ name }: Tool) =>
      String(host.payload(hook, { event: hook.event, tool: name }, session)[keys.tool] ?? name);
    const isOpen =
      takesOtherTools(subject) &&
      (testsOn(facts, keys.tool).some(({ relation }) => relation !== "equals") ||
        wanted.some((name) => host.otherToolNames.includes(name)));
    const tools = isOpen ? [] : [...new Set([...routedTools(subject), ...named].map(nameAsSent))];
    return [
      unmatched(subject, keys.tool, tools),
      keys.event && event ? unmatched(subject, keys.event, [hook.event]) : undefined,
    ];
  },
});

function unmatched(subject: Subject, field: string, sent: string[]): Found<Args> | undefined {
  const compared = comparedNames(subject.facts, field);
  if (
    compared.length === 0 ||
    sent.length === 0 ||
    !sent.every((name) => neverRefuses(subject, supposing(field, name)))
  )
    return undefined;
  const wanted = compared.filter((name) => !sent.includes(name));
  const [value] = wanted;
  const at = testsOn(subject.facts, field)[0]?.site;
  // With no name that it waits for, its tests contradict each other, and the exit that they lead to is taken out.
  const leave = subject.facts.exits.find(
    ({ code, site }) => code === 0 && at && site.source === at.source && site.start > at.start,
  );
  const experiment: Experiment | undefined = value
    ? { kind: "field", path: [field], from: { value } }
    : withoutExit(leave?.site);
  return { args: { field, wanted, sent: sent.slice(0, 4) }, at, experiment: [experiment] };
}

function withoutExit(status: Site | undefined): TextEdit | undefined {
  const line = status && { ...status, start: status.source.text.lastIndexOf("\n", status.start) + 1, end: status.end };
  const word = line && narrow(line, /((sys|process)\.)?exit(?=[ (]+0$)/);
  return replace(
    word,
    status?.source.language === "shell" ? ":" : status?.source.language === "python" ? "int" : "void",
  );
}
