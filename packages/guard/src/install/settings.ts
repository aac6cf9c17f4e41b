import { isDeepStrictEqual } from "node:util";
import { appendItem, removeItem } from "@canarygate/config";
import type { GuardHost } from "@canarygate/hosts/guard";
import { parseJsonc } from "../machine/jsonc.ts";
import { type OwnEntry, ownEntries } from "./recognise.ts";

/** Enough for git on a very large tree, and for the judge. */
const TIMEOUT_SECONDS = 30;

export interface Settings {
  file: string;
  text: string;
}

/** Appends, so that other hooks keep their places and with them their trust. Entries that are right stay put. */
export function withEntries(settings: Settings, host: GuardHost, command: string): string {
  const handler = host.handler(command, TIMEOUT_SECONDS);
  const present = ownEntries(parseJsonc(settings.text));
  const kept = host.subscriptions.map(({ event, matcher }) =>
    present.find(
      (each) => each.event === event && each.matcher === matcher && isDeepStrictEqual(each.handler, handler),
    ),
  );
  const stale = present.filter((entry) => !kept.includes(entry));
  return host.subscriptions
    .filter((_, index) => !kept[index])
    .reduce(
      (text, { event, matcher }) =>
        appendItem({ ...settings, text }, `/hooks/${event}`, { ...(matcher && { matcher }), hooks: [handler] }),
      without(settings, stale),
    );
}

/** Also takes out the lists that this leaves empty, but for those in `keep`, which were there before us. */
export function withoutEntries(settings: Settings, keep: readonly string[]): string {
  const entries = ownEntries(parseJsonc(settings.text));
  if (entries.length === 0) return settings.text;
  const containers = [...new Set(entries.map(({ event }) => `/hooks/${event}`)), "/hooks"];
  return containers
    .filter((pointer) => !keep.includes(pointer))
    .reduce(
      (text, pointer) => (isEmptyAt(text, pointer) ? removeItem({ ...settings, text }, pointer) : text),
      without(settings, entries),
    );
}

/** The containers that the guard would write into, and that stand empty. */
export function emptyContainers(text: string, host: GuardHost): string[] {
  const pointers = ["/hooks", ...host.subscriptions.map(({ event }) => `/hooks/${event}`)];
  return pointers.filter((pointer) => isEmptyAt(text, pointer));
}

function without(settings: Settings, entries: readonly OwnEntry[]): string {
  return entries.reduceRight((text, { event, group, index }) => {
    const pointer = `/hooks/${event}/${group}`;
    const isAlone = sizeAt(text, `${pointer}/hooks`) === 1;
    return removeItem({ ...settings, text }, isAlone ? pointer : `${pointer}/hooks/${index}`);
  }, settings.text);
}

const isEmptyAt = (text: string, pointer: string) => sizeAt(text, pointer) === 0;

function sizeAt(text: string, pointer: string): number | undefined {
  let value = parseJsonc(text);
  for (const key of pointer.split("/").slice(1)) value = (value as Record<string, unknown> | undefined)?.[key];
  return typeof value === "object" && value !== null ? Object.keys(value).length : undefined;
}
