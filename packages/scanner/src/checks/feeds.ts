import { atomsOf, type Feed, type InputAtom, type Site, textAt, textsOf } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import { positionOf, type Subject } from "../reading/subject.ts";
import { hasSockets, isBlindedBy, isBranchVariable, isEmpty, isTested, partInVariable, readsEvent } from "./absent.ts";
import { type Check, fault, insertAfter, insertBefore, isGate, replace } from "./fault.ts";
import { whereIs } from "./payload.ts";

/** Variables, arguments and reads of stdin that never hold the event. */
export const checkFeeds: Check = (subject) => {
  const seen = new Set<string>();
  return subject.facts.feeds.flatMap((feed) => {
    const key = feed.kind === "stdin" ? `${feed.empty?.site.start} ${feed.site.start}` : feed.name;
    if (seen.has(key)) return [];
    seen.add(key);
    return { variable, argument, stdin }[feed.kind](subject, feed) ?? [];
  });
};

function fieldsOf({ facts }: Subject, { name }: Feed): string[] {
  return facts.fields.filter(({ feed }) => feed.name === name).map(({ path }) => path[0] ?? "");
}

/** A value that is parsed as JSON shows by its keys whether it is the event or the tool's input. */
function jsonPart(keys: readonly string[]): "payload" | "input" | undefined {
  if (keys.length === 0) return undefined;
  return keys.some((key) => /^(tool_input|tool_name|prompt|hook_event_name)$/.test(key)) ? "payload" : "input";
}

function variable(subject: Subject, feed: Feed): Fault | undefined {
  const { name, site } = feed;
  if (isBranchVariable(name)) {
    const certain = isBlindedBy(subject, (input) => input.feed.name === name);
    return fault(subject, "variable-never-set", { name, isProject: false }, { site, certain });
  }
  const named = partInVariable(name);
  if (!named || subject.facts.starts.some(({ unset }) => unset === name)) return undefined;
  const certain = named !== "project" && isBlindedBy(subject, (input) => input.feed.name === name);
  if (!certain && named !== "project" && readsEvent(subject)) return undefined;
  const from = jsonPart(fieldsOf(subject, feed)) ?? named;
  const args = { name, instead: whereIs(subject, from, name)?.path.join("."), isProject: named === "project" };
  return fault(subject, "variable-never-set", args, { site, certain, experiment: [{ kind: "variable", name, from }] });
}

function argument(subject: Subject, feed: Feed): Fault | undefined {
  const { name, site, caller } = feed;
  const isThis = (input: InputAtom) => input.feed.name === name;
  const patterns = subject.facts.tests
    .filter((test) => atomsOf(test.subject, "input").some(isThis))
    .flatMap((test) => textsOf(test.patterns));
  const isOption = patterns.length > 0 && patterns.every(({ text }) => /^-[\w-]*$/.test(text));
  if (!isGate(subject) || !isEmpty(subject, feed) || isOption) return undefined;
  const from = jsonPart(fieldsOf(subject, feed)) ?? "subject";
  const carrier = `CANARYGATE_ARGUMENT_${name.replace(/\D/g, "")}`;
  const isFirst = subject.facts.feeds.find(({ kind }) => kind === "argument")?.name === name;
  const expectsTool = !isFirst || !patterns.some(({ text }) => subject.host.tool(text)) ? from : "tool";
  const experiment = [
    { kind: "variable", name: carrier, from: expectsTool } as const,
    insertAfter(caller, ` "$${carrier}"`),
  ];
  return fault(
    subject,
    "argument-never-passed",
    { name, instead: whereIs(subject, from)?.path.join(".") },
    { site, certain: isBlindedBy(subject, isThis), experiment },
  );
}

function stdin(subject: Subject, feed: Feed): Fault | undefined {
  const { empty, site } = feed;
  if (!empty || !isEmpty(subject, feed)) return undefined;
  const isThis = (input: InputAtom) => input.feed === feed;
  const certain = isBlindedBy(subject, isThis);
  if (empty.cause === "device") {
    return certain || !readsEvent(subject) ? device(subject, empty.site, certain) : undefined;
  }
  if (!isTested(subject, isThis) && !subject.facts.fields.some((read) => read.feed === feed)) return undefined;
  const args = {
    by: empty.cause === "heredoc" ? "heredoc" : "read",
    line: positionOf(subject.hook, empty.site).line,
  } as const;
  return fault(subject, "stdin-already-read", args, {
    site,
    certain,
    experiment: empty.cause === "drained" ? replayed(empty.site, site) : ownDescriptor(empty.site),
  });
}

/** Gives each of two shell readers its own copy of the event. */
function replayed(first: Site, second: Site): Fault["experiment"] {
  const edits = [first, second].map((site) =>
    site.source.language === "shell" ? insertBefore(site, `printf '%s\\n' "$CANARYGATE_EVENT" | `) : undefined,
  );
  return edits.every((edit) => edit !== undefined)
    ? [{ kind: "variable", name: "CANARYGATE_EVENT", from: "payload" }, ...edits]
    : undefined;
}

/** Moves a heredoc that holds a program off stdin. */
function ownDescriptor(document: Site): Fault["experiment"] {
  const dash = /(- +)?$/.exec(document.source.text.slice(Math.max(0, document.start - 8), document.start))?.[0] ?? "";
  const edit = replace({ ...document, start: document.start - dash.length, end: document.start }, " /dev/fd/3 3");
  return edit && [edit];
}

function device(subject: Subject, site: Site, certain: boolean): Fault {
  const written = textAt(site);
  const path = /\/(dev|proc)[\w/]+/.exec(written)?.[0] ?? "/dev/stdin";
  const descriptor = /in|0/.test(path) ? 0 : /out|1/.test(path) ? 1 : 2;
  const redirect = /^(\d?)(<|>>?)/.exec(written);
  const isBare = site.source.text.slice(0, site.start).trimEnd().endsWith("$(");
  let text =
    /^["']/.test(written) &&
    !/cat|jq/.test(site.source.text.slice(site.source.text.lastIndexOf("\n", site.start) + 1, site.start))
      ? `${descriptor}`
      : "-";
  if (redirect) text = isBare ? "cat" : `${redirect[1]}${descriptor === 0 ? "<" : ">"}&${descriptor}`;
  return fault(
    subject,
    "device-on-socket",
    { path },
    { site, certain, experiment: [{ kind: "pipes" }], repair: [replace(site, text)] },
  );
}

/** Writes to /dev/stdout and /dev/stderr. */
export const checkOutputDevices: Check = (subject) =>
  hasSockets(subject)
    ? subject.facts.slips.filter(({ kind }) => kind === "device").map(({ site }) => device(subject, site, false))
    : [];
