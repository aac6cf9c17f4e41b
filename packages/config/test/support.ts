import { relative } from "node:path";
import type { HostName } from "@canarygate/hosts";
import { createPlace, type Place, type PlaceOptions } from "../../../test/support/place.ts";
import { type Discovery, type DiscoveryOptions, discover } from "../src/index.ts";

export const handler = { type: "command", command: "gate" };

export function settings(
  event = "PreToolUse",
  group: object = {},
  own: object = {},
): { hooks: Record<string, object[]> } {
  return { hooks: { [event]: [{ matcher: "Bash", hooks: [{ ...handler, ...own }], ...group }] } };
}

/** For each hook, `loaded` or `unloaded` and its problems' codes. */
export function states({ hooks }: Discovery): string[] {
  return hooks.map(({ loaded, problems }) =>
    [loaded ? "loaded" : "unloaded", ...problems.map(({ code }) => code)].join(" "),
  );
}

export function statesIn(host: HostName, layout: PlaceOptions, options: Partial<DiscoveryOptions> = {}): string[] {
  return states(discover({ ...createPlace(layout), hosts: [host], assumeTrusted: true, ...options }));
}

export function filesOf({ files }: Discovery, { cwd }: Place): string[] {
  return files.map(({ scope, file, loaded }) => `${scope} ${relative(cwd, file)}${loaded ? "" : " (not loaded)"}`);
}

export const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");

export const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, "utf16le");
