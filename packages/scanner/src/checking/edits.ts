import type { Site } from "@canarygate/scripts";
import type { Repair, TextEdit } from "../model/fault.ts";
import type { Nothing } from "./rule.ts";

/** Nothing where the place to edit isn't known exactly. */
export type Edit = TextEdit | Nothing;

export function replace(site: Site | Nothing, text: string): Edit {
  if (!site) return undefined;
  return site.exact && { kind: "text", file: site.source.file, start: site.start, end: site.end, text };
}

export function insertBefore(site: Site | Nothing, text: string): Edit {
  return replace(site && { ...site, end: site.start }, text);
}

export function insertAfter(site: Site | Nothing, text: string): Edit {
  return replace(site && { ...site, start: site.end }, text);
}

/** Sets a value in the hook's settings file. */
export function setting(pointer: string, value: unknown): Repair {
  return { kind: "setting", pointer, value };
}
