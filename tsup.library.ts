import type { Options } from "tsup";

/** The build that every library shares. `entry` maps each published file to its source. */
export function library(entry: Record<string, string> = { index: "src/index.ts" }): Options {
  return { entry, format: "esm", target: "node20", dts: true, clean: true };
}
