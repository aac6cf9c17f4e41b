import { didYouMean, type HostRule, hostOf, meantEvent, type UnknownName, wiringRule } from "../checking/index.ts";

export const eventUnknown: HostRule<"event-unknown", Omit<UnknownName, "name">> = wiringRule({
  title: "No such event",
  help: "Event names are case-sensitive and differ between hosts. Hooks under an unknown one never run.",
  wrongWhen: "The event was added to the host after this release of canarygate.",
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
    const rename =
      hook && key && !args.beside.includes(key) && ({ kind: "rename", pointer: args.pointer, key } as const);
    return { args: { ...args, ...meant }, repair: [rename], severity: hook ? "error" : "warning" };
  },
});
