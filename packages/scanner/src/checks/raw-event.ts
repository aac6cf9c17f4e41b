import { wholeOf } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { type Check, fault, insertAfter, insertBefore, isGate, replace } from "./fault.ts";

const SPACED_KEY =
  /(?<=\b(?:grep|sed|awk)\b[^\n]{0,80}"(command|file_path|tool_name|prompt|stop_hook_active)\\?":) (?=\\?"|true)/g;

/** Scripts that handle the event's JSON text, and are wrong about it. */
export const checkRawEvent: Check = (subject) => (isGate(subject) ? [...spaced(subject), ...unparsed(subject)] : []);

function spaced(subject: Subject): Fault[] {
  const spaces = subject.facts.sources
    .filter(({ language }) => language === "shell")
    .flatMap((source) =>
      [...source.text.matchAll(SPACED_KEY)].map(({ index, 1: key = "" }) => ({
        key,
        site: { ...wholeOf(source), start: index, end: index + 1 },
      })),
    );
  const [first] = spaces;
  const reformats = subject.facts.commands.some((words) => /^jq \.$|json\.tool/.test(words.join(" ")));
  if (!first || reformats) return [];
  const experiment = spaces.map(({ site }) => replace(site, ""));
  return [
    fault(subject, "payload-has-no-spaces", { key: first.key }, { site: first.site, certain: false, experiment }),
  ];
}

/** A string in JavaScript has no `tool_input`, and says so only with `undefined`. */
function unparsed(subject: Subject): Fault[] {
  const { fields, sources, complete } = subject.facts;
  const read = fields.find(({ feed, site }) => feed.kind === "stdin" && site.source.language === "javascript");
  if (!read || !complete || sources.some(({ text }) => /parse|json\b/.test(text))) return [];
  const { site } = read.feed;
  const experiment = [insertBefore(site, "JSON.parse("), insertAfter(site, ")")];
  return [
    fault(
      subject,
      "payload-never-parsed",
      { field: read.path.join(".") },
      { site: read.site, certain: false, experiment },
    ),
  ];
}
