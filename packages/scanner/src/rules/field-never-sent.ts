import { distinct } from "@canarygate/files";
import type { Subject } from "@canarygate/reading";
import { testsOn } from "@canarygate/reading";
import { atomsOf, type FieldRead, type Site, textAt } from "@canarygate/scripts";
import {
  type Edit,
  flowRule,
  hostOf,
  isBlindedBy,
  isGate,
  isTested,
  listed,
  missingFrom,
  type Place,
  partNamed,
  type Rule,
  replace,
  routedTools,
  whereIs,
} from "../checking/index.ts";

const dotted = ({ path }: { path: string[] }) => path.join(".");

export const fieldNeverSent: Rule<{ field: string; instead?: string; tools: string[] }> = flowRule({
  title: "The hook reads a field that is never sent",
  help: "A field that the event lacks reads as empty or null, so no test on it matches.",
  wrongWhen:
    "The script also serves another host or tool that does send the field, or a later release of the host sends it.",
  message: ({ field, tools }, context) =>
    `${hostOf(context)} sends no \`${field}\` ${tools.length > 0 ? `for ${listed(tools)}` : `on ${context.event}`}.`,
  fix: ({ instead }, { host, event = "" }) =>
    instead
      ? `Read \`${instead}\` instead.`
      : `Read a field that the event has: for a tool's arguments, one in \`${host?.keys(event).input}\`.`,
  check(subject) {
    const reads = subject.facts.fields.filter(({ feed }) => feed.kind === "stdin");
    const firstReads = new Map(reads.toReversed().map((read) => [dotted(read), read]));
    const parents = new Set(reads.map(({ path }) => path.slice(0, -1).join(".")));
    const readsRaw = subject.facts.tests.some(
      ({ subject: tested, relation }) =>
        relation !== "present" &&
        atomsOf(tested, "input").some(({ feed, path }) => feed.kind === "stdin" && path.length === 0),
    );
    return [...firstReads].map(([field, read]) => {
      const depth = missingFrom(subject, read.path);
      if (depth === undefined || parents.has(field)) return undefined;
      const leaf = read.path.at(-1) ?? "";
      const from = partNamed(leaf);
      const right = whereIs(subject, from, leaf) ?? sameInSnakeCase(subject, read.path);
      const isThis = (input: { path: string[] }) => dotted(input) === field;
      const certain = isBlindedBy(subject, isThis);
      const readsAnother =
        depth === 0
          ? subject.host.events.some(({ fields }) => fields?.includes(read.path[0] ?? ""))
          : // A script that tests the tool's name may read this field for another tool.
            (!isGate(subject) && testsOn(subject.facts, subject.keys.tool).length > 0) ||
            reads.some((other) => other.path.length > 1 && missingFrom(subject, other.path) === undefined);
      const hasFallback = readsAnother || readsRaw || !right || firstReads.has(dotted(right));
      if (!certain && (hasFallback || !(isGate(subject) || isTested(subject, isThis)))) return undefined;

      const tools = depth === 1 ? routedTools(subject).map(({ name }) => name) : [];
      const repair = right?.exact ? rewrite(reads, read, right.path) : [];
      const experiment = from ? [{ kind: "field", path: read.path, from } as const] : repair;
      const args = { field, instead: right && dotted(right), tools };
      return { args, at: read.site, certain, witness: certain && "blindness", experiment, repair };
    });
  },
});

function sameInSnakeCase(subject: Subject, path: string[]): Place | undefined {
  const snake = path.map((key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  return missingFrom(subject, snake) === undefined ? { path: snake, exact: true } : undefined;
}

/** Changes each place where a key of the wrong path is written. */
function rewrite(reads: readonly FieldRead[], { path }: FieldRead, right: string[]): Edit[] {
  const sitesOf = (length: number) => {
    const own = reads.filter((read) => dotted(read) === path.slice(0, length).join("."));
    return distinct(own, ({ site }) => site.start).map(({ site }) => site);
  };
  if (path.length === right.length) {
    return path.flatMap((key, index) =>
      key === right[index] ? [] : sitesOf(index + 1).map((site) => rename(site, key, right[index] ?? key)),
    );
  }
  return path.length === 1 && right.length === 2 ? sitesOf(1).map((site) => nest(site, path[0] ?? "", right)) : [];
}

function rename(site: Site, key: string, name: string): Edit {
  const written = textAt(site);
  const isShorthand =
    written === key &&
    site.source.text[site.start - 1] !== "." &&
    !/^\s*:/.test(site.source.text.slice(site.end, site.end + 4));
  return replace(site, isShorthand ? `${name}: ${key}` : written.replace(key, name));
}

function nest(site: Site, key: string, [outer = "", inner = ""]: string[]): Edit {
  const spell = (name: string) => textAt(site).replace(key, name);
  const joints: Record<string, string> = { ".": ".", "[": "][", "(": ", {}).get(" };
  const joint = joints[site.source.text[site.start - 1] ?? ""];
  return joint && replace(site, spell(outer) + joint + spell(inner));
}
