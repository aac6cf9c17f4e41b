import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { matches, refusalCode } from "@canarygate/canaries";
import { readText } from "@canarygate/files";
import { hosts, sentMessageField } from "@canarygate/hosts";
import type { Fault } from "@canarygate/scanner";
import { findingOn, positionOf } from "../evidence/finding-on.ts";
import { originOf } from "../explore/origin.ts";
import { otherExtension } from "../explore/spellings.ts";
import { comparesCall } from "../explore/unseen.ts";
import type { Search, Traced } from "../probe/search.ts";
import { nameOf } from "../states/project-files.ts";
import { checkSuspects } from "./check-suspects.ts";
import { fieldSuspects, nameSuspects, variableSuspects } from "./field-suspects.ts";
import { isStop } from "./find-control.ts";
import { keptReplySuspects, launcherSuspects, withheldEventSuspects } from "./launcher-suspects.ts";

const UNDEFINED_NAME = /^(?:name ')?(\w+)'? is not defined/;
const MISSING_PATH = /no such file or directory[:,] (?:open )?'(.+)'/i;
const LOG = /\blogs?\b|audit/;
const EXTRA_TEXT = /^(?:refs\/heads\/|\.)|\n$/g;
const PARSES_JSON = /json\.loads\(|JSON\.parse\(|\bfromjson\b/;

const keysOf = ({ brief }: Search) => brief.host.keys(brief.rules.name);

/** Faults that reading found no sign of, and that what a silent hook asked for suggests. Each has its experiment. */
export function tracedSuspects(search: Search): Fault[] {
  return [
    ...launcherSuspects(search, search.traces),
    ...keptReplySuspects(search),
    ...checkSuspects(search),
    ...withheldEventSuspects(search),
    ...undefinedNameSuspects(search),
    ...folderSuspects(search),
    ...extensionSuspects(search),
    ...valueSuspects(search),
    ...textSuspects(search),
    ...transcriptPathSuspects(search),
    ...fieldSuspects(search, search.traces),
    ...nameSuspects(search),
    ...variableSuspects(search),
    ...stopFlagSuspects(search),
    ...transcriptSuspects(search),
  ];
}

/** A hook that catches every error hides a misspelt name on the way to its refusal. The experiment defines that name. */
function undefinedNameSuspects({ runner, brief, traces }: Search): Fault[] {
  const errors = traces.flatMap(({ trace }) => trace.filter((event) => event.kind === "error"));
  const error = errors.map((one) => ({ ...one, name: UNDEFINED_NAME.exec(one.message)?.[1] })).find(({ name }) => name);
  const source = brief.reading.sources.find(({ file }) => file === error?.file);
  if (!error?.name || !source) return [];
  const { name, file, line } = error;
  const [start, text] =
    source.language === "python"
      ? [source.text.search(/^(?:import|from (?!__future__))/m), `${name} = lambda *_, **__: ""; `]
      : [source.text.search(/^(?!#!)/m), `globalThis.${name} = () => ""; `];
  const finding = findingOn(runner.scanned, "name-undefined", { name }, undefined, positionOf({ file, line }));
  return start < 0 ? [] : [{ finding, experiment: [{ kind: "text", file, start, end: start, text }] }];
}

/** A hook may log a call before it refuses, into a folder that isn't there. The experiment makes that folder. */
function folderSuspects({ runner, brief, traces }: Search): Fault[] {
  const events = traces.flatMap(({ trace }) => trace);
  const read = new Set(
    events.flatMap((event) =>
      event.kind === "path" && event.use !== "test" && event.use !== "stat" ? event.path : [],
    ),
  );
  return events
    .filter((event) => event.kind === "error")
    .flatMap(({ message, file, line }): Fault | [] => {
      const [, named] = MISSING_PATH.exec(message) ?? [];
      if (!named || !file) return [];
      const path = resolve(brief.startDir, named);
      const folder = dirname(path);
      // Tracers record reads, so a path that they didn't is one that is written.
      if (read.has(path) || existsSync(folder) || !LOG.test(nameOf(path, brief))) return [];
      const args = { folder: nameOf(folder, brief), isCaught: true };
      const finding = findingOn(runner.scanned, "log-folder-missing", args, undefined, positionOf({ file, line }));
      return { finding, experiment: [{ kind: "file", file: join(folder, ".keep"), text: "" }] };
    })
    .slice(-1);
}

/** A hook may open its rules by a name with the wrong extension, and do without them. The experiment gives them that name. */
function extensionSuspects({ runner, brief, traces }: Search): Fault[] {
  const trace = traces[0]?.trace ?? [];
  return trace
    .flatMap((event): Fault | [] => {
      if (event.kind !== "path" || existsSync(event.path)) return [];
      const meant = otherExtension(event.path, trace);
      const text = meant && readText(meant);
      if (!text) return [];
      const args = { path: nameOf(event.path, brief) };
      const finding = findingOn(runner.scanned, "pattern-file-missing", args, undefined, positionOf(event));
      return { finding, experiment: [{ kind: "file", file: event.path, text }] };
    })
    .slice(-1);
}

/** A gate's one refusal may wait for a word that only ever comes with more around it. The experiment has it wait for that. */
function valueSuspects(search: Search): Fault[] {
  const { runner, brief, traces } = search;
  const { reading } = brief;
  if (refusalCode(reading).length !== 1) return [];
  const pairs = traces
    .flatMap((traced) => [...originOf(search, traced).questions.values()])
    // What a file holds is up to whoever writes it.
    .filter(({ relation, slots }) => relation === "equals" && !slots.some(({ file }) => file))
    .map(({ subject, pattern }) => [subject, pattern]);
  return reading.literals
    .filter(({ use }) => use === "test")
    .flatMap(({ text: wanted, range, position }): Fault | [] => {
      const isLonger = (one = "") => one !== wanted && one.replace(EXTRA_TEXT, "") === wanted;
      const actual = pairs.find((pair) => pair.includes(wanted) && pair.some(isLonger))?.find(isLonger);
      if (!actual || !range) return [];
      const finding = findingOn(runner.scanned, "value-never-equal", { wanted, actual }, undefined, position);
      return { finding, experiment: [{ kind: "text", ...range, text: JSON.stringify(actual) }] };
    })
    .slice(0, 1);
}

/** A hook that parses JSON, and takes the tool's input but no field of it, may be parsing that input again. */
function textSuspects(search: Search): Fault[] {
  const { runner, brief, traces } = search;
  const field = keysOf(search).input;
  const parses = brief.reading.sources.some(({ text }) => text.includes(field) && PARSES_JSON.test(text));
  const depths = traces.flatMap(({ trace }) =>
    trace.flatMap((event) => (event.kind === "key" && !event.of && event.path[0] === field ? event.path.length : [])),
  );
  if (!brief.rules.hasTool || !parses || Math.max(0, ...new Set(depths)) !== 1) return [];
  const finding = findingOn(runner.scanned, "input-parsed-twice", { field });
  return [{ finding, experiment: [{ kind: "field", path: [field], from: "input-text" }] }];
}

/** A hook that searches the raw event may find its exemption in the transcript's path. The experiment empties that path. */
function transcriptPathSuspects(search: Search): Fault[] {
  const { runner, traces } = search;
  const field = keysOf(search).transcript;
  const pathInEvent = new RegExp(`"${field}": ?"([^"]+)"`);
  const found = traces
    .flatMap(({ trace }) => trace.filter((event) => event.kind === "compare"))
    .find((event) => {
      const path = pathInEvent.exec(event.subject ?? "")?.[1];
      return path && matches(event, path) && !matches(event, "x");
    });
  if (!found) return [];
  const { pattern } = found;
  const finding = findingOn(runner.scanned, "pattern-in-every-event", { pattern, field }, undefined, positionOf(found));
  return [{ finding, experiment: [{ kind: "field", path: [field], from: { value: "" } }] }];
}

function asksFor({ brief, traces }: Search, field: string): boolean {
  const isTraced = traces.some(({ trace }) =>
    trace.some((event) => event.kind === "key" && event.path.join() === field),
  );
  return isTraced || brief.reading.fields.includes(field);
}

/** A first stop has the flag, as false. Where reading found nothing, a gate may still act only if it is absent, true or empty. */
function stopFlagSuspects(search: Search): Fault[] {
  if (!isStop(search) || !search.brief.isSound || !asksFor(search, keysOf(search).retry)) return [];
  return [undefined, true, ""].map((value) => ({
    finding: findingOn(search.runner.scanned, "stop-flag-misread", {}),
    experiment: [{ kind: "field", path: [keysOf(search).retry], from: { value } }],
  }));
}

/** Each host writes its transcript in a format of its own, and a hook may have been written for another's. */
function transcriptSuspects(search: Search): Fault[] {
  const findsMessage = (traced: Traced) => comparesCall(originOf(search, traced));
  const isBlind = asksFor(search, keysOf(search).transcript) && !(isStop(search) && search.traces.some(findsMessage));
  const others = isBlind ? hosts.filter((host) => host !== search.brief.host) : [];
  return others.map(({ name, title }) => ({
    finding: findingOn(search.runner.scanned, "transcript-misread", {
      writtenFor: title,
      field: sentMessageField(search.brief.rules),
    }),
    experiment: [{ kind: "transcript", host: name }],
  }));
}
