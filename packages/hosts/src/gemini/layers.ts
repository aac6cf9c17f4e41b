import type { Grammar, Scope, SettingsDocument } from "@canarygate/host-kit";
import {
  ANYTHING,
  createLayer,
  type Entry,
  eventNamed,
  type Layer,
  LIST,
  misplacedEvents,
  OBJECT,
  type Rule,
  readEntries,
  recordAt,
  repeatedKeys,
  SWITCH,
  syntaxFaults,
  TEXT,
  variablesOf,
  WORDS,
} from "@canarygate/host-kit";
import { events } from "./events.ts";

const USUAL_TIMEOUT_MS = 60_000;
const MATCHER: Rule = { ...TEXT, test: (value) => !value || TEXT.test(value) };
const COMMAND: Rule = { ...WORDS, expected: "a command" };
const TIMEOUT: Rule = { expected: "a number of milliseconds", test: (value) => typeof value === "number" };

const grammar: Grammar = {
  events,
  otherKeys: ["enabled", "disabled", "notifications"],
  typeAliases: { plugin: "command" },
  group: { matcher: MATCHER, sequential: SWITCH, hooks: LIST },
  handlers: {
    command: {
      required: ["command"],
      fields: { type: ANYTHING, command: COMMAND, name: TEXT, description: TEXT, timeout: TIMEOUT, env: OBJECT },
    },
  },
  loss(fault, event, field) {
    if (field === "matcher") return eventNamed(events, event)?.matcherOn ? "event" : "nothing";
    return fault === "group-field" || fault === "handler-field" ? "nothing" : "entry";
  },
};

/** The limit goes to a timer as it is, which reads "30" as 30, and nonsense or more than 32 bits as 1. */
function asTimerReads(timeout: unknown): number {
  return Number(timeout) >= 1 && Number(timeout) < 2 ** 31 ? Number(timeout) : 1;
}

/** `root` is the folder of an extension. A fault in any other file's JSON keeps the CLI from starting. */
export function layerOf(document: SettingsDocument, scope: Scope, root?: string): Layer {
  const found = [
    // Settings are merged onto an empty list for each event, which takes a lone group too.
    readEntries(document, ["hooks"], { ...grammar, forgivesLoneGroup: !root }),
    misplacedEvents(document, grammar),
  ];
  const syntax = root
    ? syntaxFaults(document, ["code-page"], "file")
    : syntaxFaults(document, ["comment", "code-page"], "host");
  const options = ({ handler, group }: Entry) => ({
    timeoutMs: asTimerReads(handler.timeout ?? USUAL_TIMEOUT_MS),
    background: false,
    env: variablesOf(recordAt(handler, "env")),
    ...(group.sequential === true && { sequential: true }),
    ...(root && { root }),
  });
  const faults = [...syntax, ...repeatedKeys(document, "entry")];
  return createLayer({ host: "gemini", document, scope, found, grammar, faults, options });
}
