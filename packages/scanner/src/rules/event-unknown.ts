import type { LoadFaultArguments } from "@canarygate/hosts";
import { meantEvent, type UnknownName } from "../checking/names.ts";
import { defineRule, type Rule } from "../checking/rule.ts";
import { didYouMean, hostOf } from "../checking/words.ts";
import type { Repair } from "../model/fault.ts";

export const eventUnknown: Rule<LoadFaultArguments["event-unknown"] & Omit<UnknownName, "name">> = defineRule({
  title: "No such event",
  help: "Event names are case-sensitive and differ between hosts. Hooks under an unknown one never run.",
  wrongWhen: "The event was added to the host after this release of canarygate.",
  basis: "wiring",
  effect: "misconfigured",
  message({ event, suggestion, from }, context) {
    const host = hostOf(context);
    if (from && suggestion) return `'${event}' is an event of ${from}; ${host} calls it '${suggestion}'.`;
    return `${host} has no event called '${event}'${didYouMean(suggestion)}`;
  },
  fix({ suggestion }, { host }) {
    if (suggestion) return `Rename the event to ${suggestion}.`;
    const common = host?.events.filter(({ role }) => role !== "other").map(({ name }) => name) ?? [];
    return `Use one of the host's events, such as ${common.join(", ")}.`;
  },
  fromHost(args, { host, hook, file }) {
    const meant = meantEvent(host, args.event);
    // In TOML an event's name stands in many headers.
    const key = file.endsWith(".toml") ? undefined : meant.suggestion;
    const repair: Repair[] =
      hook && key && !args.beside.includes(key) ? [{ kind: "rename", pointer: args.pointer, key }] : [];
    return { args: { ...args, ...meant }, repair, severity: hook ? "error" : "warning" };
  },
});
