import { join } from "node:path";
import type { GuardConfig } from "@canarygate/config";
import { disk } from "../machine/disk.ts";

export const CONFIG_FILE = ".canarygate.json";

const KINDS: readonly unknown[] = ["test", "build", "lint", "type-check"];

/** JSON as people save it, with comments and trailing commas. Undefined if it is broken beyond that. */
async function parseLeniently(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    return (await import("../machine/jsonc.ts")).parseJsonc(text);
  }
}

/**
 * The `guard` section of a project's config. A hook can't stop to complain, so what is malformed is left out here,
 * and `guard status` reports it from the schema.
 */
export async function readGuardConfig(root: string): Promise<Required<GuardConfig>> {
  const text = disk.read(join(root, CONFIG_FILE));
  const file = (text && (await parseLeniently(text))) as { guard?: GuardConfig } | null | undefined;
  const { checks, builtInChecks, ignore, allow, rules, strict } = file?.guard ?? {};
  return {
    checks: listOf(checks).filter((check) => isText(check?.command) && KINDS.includes(check.kind)),
    builtInChecks: builtInChecks !== false,
    ignore: listOf(ignore).filter(isText),
    allow: listOf(allow).filter((each) => [each?.rule, each?.path, each?.id].some(isText)),
    rules: listOf(rules).filter(isText),
    strict: strict === true,
  };
}

const isText = (value: unknown) => typeof value === "string" && value.trim() !== "";
const listOf = <Item>(value: Item[] | undefined) => (Array.isArray(value) ? value : []);
