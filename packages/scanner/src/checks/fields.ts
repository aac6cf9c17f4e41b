import { atomsOf, type FieldRead, type Site, textAt } from "@canarygate/scripts";
import type { TextEdit } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { isBlindedBy, isTested } from "./absent.ts";
import { type Check, fault, isGate, replace } from "./fault.ts";
import { missingFrom, partNamed, routedTools, whereIs } from "./payload.ts";

const dotted = ({ path }: { path: string[] }) => path.join(".");

/** Payload fields that this event, or the tools that the matcher routes, never have. */
export const checkFields: Check = (subject) => {
  const reads = subject.facts.fields.filter(({ feed }) => feed.kind === "stdin");
  const names = new Set(reads.map(dotted));
  const parents = new Set(reads.map(({ path }) => dotted({ path: path.slice(0, -1) })));
  const readsRaw = subject.facts.tests.some((test) =>
    atomsOf(test.subject, "input").some(
      ({ feed, path }) => feed.kind === "stdin" && path.length === 0 && test.relation !== "present",
    ),
  );

  return [...names].flatMap((field) => {
    const read = reads.find((each) => dotted(each) === field);
    const depth = read && missingFrom(subject, read.path);
    if (!read || depth === undefined || parents.has(field)) return [];
    const leaf = read.path.at(-1) ?? "";
    const from = partNamed(leaf);
    const right = whereIs(subject, from, leaf) ?? sameInSnakeCase(subject, read.path);
    const isThis = (input: { path: string[] }) => dotted(input) === field;
    const certain = isBlindedBy(subject, isThis);
    const servesOtherEvents =
      depth === 0 && subject.host.events.some(({ fields }) => fields?.includes(read.path[0] ?? ""));
    const hasFallback =
      servesOtherEvents ||
      readsRaw ||
      !right ||
      names.has(dotted(right)) ||
      (depth === 1 && reads.some((other) => other.path.length > 1 && missingFrom(subject, other.path) === undefined));
    if (!certain && (hasFallback || !(isGate(subject) || isTested(subject, isThis)))) return [];

    const args = {
      field,
      instead: right && dotted(right),
      tools: depth === 1 ? routedTools(subject).map(({ name }) => name) : [],
    };
    const repair = right?.exact ? rewrite(reads, read, right.path) : [];
    return fault(subject, "field-never-sent", args, {
      site: read.site,
      certain,
      experiment: from ? [{ kind: "field", path: read.path, from }] : repair,
      repair,
    });
  });
};

function sameInSnakeCase(subject: Subject, path: string[]): { path: string[]; exact: boolean } | undefined {
  const snake = path.map((key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));
  return missingFrom(subject, snake) === undefined ? { path: snake, exact: true } : undefined;
}

/** Changes each place where a key of the wrong path is written. */
function rewrite(reads: readonly FieldRead[], { path }: FieldRead, right: string[]): Array<TextEdit | undefined> {
  const sitesOf = (length: number) => [
    ...new Map(
      reads.filter((read) => dotted(read) === path.slice(0, length).join(".")).map(({ site }) => [site.start, site]),
    ).values(),
  ];
  if (path.length === right.length) {
    return path.flatMap((key, index) =>
      key === right[index] ? [] : sitesOf(index + 1).map((site) => rename(site, key, right[index] ?? key)),
    );
  }
  return path.length === 1 && right.length === 2 ? sitesOf(1).map((site) => nest(site, path[0] ?? "", right)) : [];
}

function rename(site: Site, key: string, name: string): TextEdit | undefined {
  const written = textAt(site);
  const isShorthand =
    written === key &&
    site.source.text[site.start - 1] !== "." &&
    !/^\s*:/.test(site.source.text.slice(site.end, site.end + 4));
  return replace(site, isShorthand ? `${name}: ${key}` : written.replace(key, name));
}

function nest(site: Site, key: string, [outer = "", inner = ""]: string[]): TextEdit | undefined {
  const spell = (name: string) => textAt(site).replace(key, name);
  const joints: Record<string, string> = { ".": ".", "[": "][", "(": ", {}).get(" };
  const joint = joints[site.source.text[site.start - 1] ?? ""];
  return joint ? replace(site, spell(outer) + joint + spell(inner)) : undefined;
}
