import { distinct, valueAt } from "@canarygate/files";
import { type Call, sentMessageField, toolNames } from "@canarygate/hosts";
import { type Fault, partInVariable, partNamed } from "@canarygate/scanner";
import { findingOn, positionOf } from "../evidence/finding-on.ts";
import { originOf } from "../explore/origin.ts";
import type { Search, Traced } from "../probe/search.ts";

/** A hook that was written for another agent asks for fields and tools that this host's events never have. */

const MAX_FIELDS = 3;
const MAX_NAMES = 2;
/** Most scripts that read one of these have a fallback, so reading alone suspects nothing. */
const ROOT_VARIABLE = /^(?:PROJECT|REPO|WORKSPACE)_(?:ROOT|DIR)$/;

/** A hook that asks for fields which its event never has, and for none that holds the call, can't see what it judges. */
export function fieldSuspects(search: Search, traces: readonly Traced[]): Fault[] {
  const { runner, brief, plan } = search;
  // The calls were made for other tools than the one that it guards, whose input isn't known.
  const matcher = brief.host.readMatcher(brief.rules.name, brief.hook.matcher);
  if (!plan.routed && brief.host.otherToolNames.some((name) => matcher.test(name))) return [];
  const { input } = brief.host.keys(brief.rules.name);
  const asked = traces.flatMap(({ trace, candidate }) =>
    trace.flatMap((event) =>
      event.kind === "key" && event.of === undefined
        ? { ...event, candidate, value: valueAt(plan.payload(candidate), event.path) ?? undefined }
        : [],
    ),
  );
  // A path in a patch is of no use to a hook that takes the patch for a path.
  const parsesPatch = brief.reading.literals.some(({ text }) => /File:|\*\*\*/.test(text));
  const isUnparsed = ({ tool = "" }: Call) => brief.host.tool(tool)?.canDelete && !parsesPatch;
  const seesCall = asked.some(
    ({ value, candidate: { call, sample }, path }) =>
      (typeof value === "string" && value.includes(sample.subject) && !isUnparsed(call)) ||
      /transcript/.test(path.join()),
  );
  // An MCP tool's name is all that some hooks need.
  const judgesName = traces.some(
    (traced) => traced.candidate.kind === "mcp" && originOf(search, traced).kept.some(({ slots }) => slots[0]?.inCall),
  );
  if (seesCall || judgesName || runner.scanned.faults.some(({ finding }) => finding.code === "field-never-sent"))
    return [];
  const neverSent = asked.filter(({ path: [first = "", second], value, candidate: { call } }) => {
    const known = first === input && call.tool ? brief.host.tool(call.tool)?.fields : brief.rules.fields;
    return value === undefined && known !== undefined && !known.includes(first === input && second ? second : first);
  });
  // No part of a call can stand in for a list.
  const texts = neverSent.filter(({ like }) => !Array.isArray(like));
  return distinct(texts, ({ path }) => path.join())
    .slice(0, MAX_FIELDS)
    .map(({ path, file, line }) => {
      const args = { field: path.join("."), instead: sentMessageField(brief.rules), tools: [] };
      return {
        finding: findingOn(runner.scanned, "field-never-sent", args, undefined, positionOf({ file, line })),
        experiment: [{ kind: "field", path, from: partNamed(path.at(-1) ?? "") ?? "subject" }],
      };
    });
}

/** A hook that compares the tool's name only with names that no tool has. The experiment sends it one of those. */
export function nameSuspects({ runner, brief, plan, traces }: Search): Fault[] {
  const field = brief.host.keys(brief.rules.name).tool;
  const tests = traces.flatMap(({ trace, candidate }) => {
    const name = plan.payload(candidate)[field];
    const isOnName = (subject?: string) => plan.isMarker(candidate) && name !== undefined && subject === name;
    return trace.flatMap((event) => (event.kind === "compare" && isOnName(event.subject) ? event : []));
  });
  const sent = [...new Set(tests.flatMap(({ subject }) => subject ?? []))].slice(0, 4);
  // A name in the matcher may be that of a tool which is newer than our list, unless the host takes it for another's.
  const known = [...toolNames(brief.host), ...(brief.hook.matcher.match(/\w+/g) ?? [])];
  const isAlias = (name: string) =>
    !sent.includes(name) && sent.some((one) => brief.host.readMatcher(brief.rules.name, `^${name}$`).test(one));
  const isKnown = (name: string) => (brief.host.tool(name) !== undefined || known.includes(name)) && !isAlias(name);
  const isSuspected = runner.scanned.faults.some(({ finding }) => finding.code === "name-never-matches");
  if (isSuspected || tests.some(({ relation, pattern }) => relation !== "equals" || isKnown(pattern))) return [];
  const unknown = distinct(tests, ({ pattern }) => pattern).filter(({ pattern }) => /^\w+$/.test(pattern));
  const args = { field, wanted: unknown.map(({ pattern }) => pattern), sent };
  return unknown.slice(0, MAX_NAMES).map((test) => ({
    finding: findingOn(runner.scanned, "name-never-matches", args, undefined, positionOf(test)),
    experiment: [{ kind: "field", path: [field], from: { value: test.pattern } }],
  }));
}

/** A hook may read the event from stdin, and still look for one part of it in a variable that nothing sets. */
export function variableSuspects({ runner, brief }: Search): Fault[] {
  if (runner.scanned.faults.some(({ finding }) => finding.code === "variable-never-set")) return [];
  return brief.reading.variables
    .flatMap((name): Fault | [] => {
      const isProject = ROOT_VARIABLE.test(name);
      const from = isProject ? "project" : partInVariable(name);
      if (!from || (from === "project" && !isProject) || name in runner.harness.site.env || name in brief.hook.env)
        return [];
      const finding = findingOn(runner.scanned, "variable-never-set", { name, isProject });
      return { finding, experiment: [{ kind: "variable", name, from }] };
    })
    .slice(0, MAX_NAMES);
}
