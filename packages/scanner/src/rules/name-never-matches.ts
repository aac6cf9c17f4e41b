import type { Tool } from "@canarygate/hosts";
import { comparedNames, type Subject, supposing, testsOn } from "@canarygate/reading";
import { narrow, type Site } from "@canarygate/scripts";
import {
  type Changes,
  type Found,
  flowRule,
  listed,
  neverRefuses,
  type Rule,
  replace,
  routedTools,
  routes,
  takesOtherTools,
  takesRareTool,
} from "../checking/index.ts";

type Args = { field: string; wanted: string[]; sent: string[] };

export const nameNeverMatches: Rule<Args> = flowRule({
  title: "The script waits for a tool or event that it never gets",
  help: "The script compares a name in the event with names that its event and matcher never bring.",
  wrongWhen: "A later release of the host, or an MCP server, sends the name that the script waits for.",
  message: ({ field, wanted, sent }) =>
    wanted.length === 0
      ? `Whichever of ${listed(sent)} is in \`${field}\`, the script's tests of it never lead to its refusal.`
      : `The script refuses only after testing \`${field}\` for ${listed(wanted)}, but this hook gets ${listed(sent)}.`,
  fix: ({ wanted, sent }) =>
    wanted.length === 0
      ? "Check those tests for an `or` that should be an `and`, or for one that is the wrong way round."
      : `Test for ${listed(sent.slice(0, 1))} in the script, or change the hook's matcher or event to suit it.`,
  checkGate(subject) {
    const { facts, host, hook, event, keys, session } = subject;
    const wanted = comparedNames(facts, keys.tool);
    const named = wanted.flatMap((name) => host.tool(name) ?? []).filter((tool) => routes(subject, tool));
    const nameAsSent = ({ name }: Tool) =>
      String(host.payload(hook, { event: hook.event, tool: name }, session)[keys.tool] ?? name);
    const others = wanted.filter((name) => host.otherToolNames.includes(name));
    const isOpen = takesOtherTools(subject)
      ? others.length > 0 || testsOn(facts, keys.tool).some(({ relation }) => relation !== "equals")
      : others.some((name) => takesRareTool(subject, name));
    const tools = isOpen ? [] : [...new Set([...routedTools(subject), ...named].map(nameAsSent))];
    return [unmatched(subject, keys.tool, tools), keys.event && event && unmatched(subject, keys.event, [hook.event])];
  },
});

function unmatched(subject: Subject, field: string, sent: string[]): Found<Args> | undefined {
  const compared = comparedNames(subject.facts, field);
  const isFutile = (name: string) => neverRefuses(subject, supposing(field, name));
  if (compared.length === 0 || sent.length === 0 || !sent.every(isFutile)) return undefined;
  const wanted = compared.filter((name) => !sent.includes(name));
  const [value] = wanted;
  const at = testsOn(subject.facts, field)[0]?.site;
  // With no name that it waits for, its tests contradict each other, and the exit that they lead to is taken out.
  const leave = subject.facts.exits.find(
    ({ code, site }) => code === 0 && at && site.source === at.source && site.start > at.start,
  );
  const experiment: Changes = value
    ? [{ kind: "field", path: [field], from: { value } }]
    : [leave && withoutExit(leave.site)];
  return { args: { field, wanted, sent: sent.slice(0, 4) }, at, certain: true, witness: "blindness", experiment };
}

function withoutExit(status: Site) {
  const { text, language } = status.source;
  const line = { ...status, start: text.lastIndexOf("\n", status.start) + 1 };
  const harmless = language === "shell" ? ":" : language === "python" ? "int" : "void";
  return replace(narrow(line, /((sys|process)\.)?exit(?=[ (]+0$)/), harmless);
}
