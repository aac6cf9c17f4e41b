import { FIELD_VALUES, isRecord, type PayloadKeys, REPLY_KEYS } from "@canarygate/host-kit";
import { hosts } from "./registry.ts";

/** The words of all hosts together. A script may have been written for any of them, whichever one runs it. */
export interface Vocabulary {
  /** Each part of a payload, under every name that it has. */
  keys: Record<keyof PayloadKeys, string[]>;
  /** The fields that hold a call's command or the path of its file. */
  subjectFields: string[];
  /** The fields of the tools that run a command or change a file. */
  inputFields: string[];
  /** The top-level fields of the events around a tool call. */
  callFields: string[];
  fieldValues: typeof FIELD_VALUES;
  /** The keys of a reply whose value says whether it refuses. */
  verdictKeys: string[];
  /** The keys of a reply that have another purpose, by that purpose. */
  replyKeys: typeof REPLY_KEYS;
  /** Alternatives for a regex, which match how the names of the hosts' variables begin. */
  variablePrefixes: string;
}

const distinct = <Item>(items: Item[]) => [...new Set(items)];
const events = hosts.flatMap((host) => host.events.map((rules) => ({ host, ...rules })));
const tools = hosts.flatMap((host) => host.tools).filter(({ kind }) => ["shell", "write", "edit"].includes(kind));
const keysFor = (part: keyof PayloadKeys) => distinct(events.flatMap(({ host, name }) => host.keys(name)[part] ?? []));

function verdictKeysIn(reply: unknown): string[] {
  return Object.entries(isRecord(reply) ? reply : {}).flatMap(([key, value]) =>
    value === "deny" || value === "block" ? key : verdictKeysIn(value),
  );
}

export const vocabulary: Vocabulary = {
  keys: {
    event: keysFor("event"),
    tool: keysFor("tool"),
    input: keysFor("input"),
    transcript: keysFor("transcript"),
    retry: keysFor("retry"),
    agent: keysFor("agent"),
  },
  subjectFields: distinct(tools.flatMap(({ fields, takesText }) => (takesText ? [] : (fields?.[0] ?? [])))),
  inputFields: distinct(tools.flatMap(({ fields }) => fields ?? [])),
  callFields: distinct(events.flatMap(({ hasTool, fields }) => (hasTool && fields) || [])),
  verdictKeys: distinct(events.flatMap(({ host, name }) => verdictKeysIn(host.refusal(name, "")?.json))),
  fieldValues: FIELD_VALUES,
  replyKeys: REPLY_KEYS,
  variablePrefixes: hosts.map(({ name }) => name.toUpperCase()).join("|"),
};

/** Whether a script that ends with this code means to refuse, whatever its host makes of that. */
export function isRefusalExit(code: number | null | undefined): boolean {
  return hosts.some(({ refusalExit }) => refusalExit === code);
}
