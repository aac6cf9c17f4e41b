import type { Site } from "@canarygate/scripts";
import type { Repair, TextEdit } from "../model/fault.ts";

export function replace(site: Site | undefined, text: string): TextEdit | undefined {
  if (!site?.exact) return undefined;
  const { source, start, end } = site;
  return { kind: "text", ...(source.file && { file: source.file }), start, end, text };
}

export function insertBefore(site: Site | undefined, text: string): TextEdit | undefined {
  return replace(site && { ...site, end: site.start }, text);
}

export function insertAfter(site: Site | undefined, text: string): TextEdit | undefined {
  return replace(site && { ...site, start: site.end }, text);
}

/** Sets a value in the hook's settings file. */
export function setting(pointer: string, value: unknown): Repair {
  return { kind: "setting", pointer, value };
}
