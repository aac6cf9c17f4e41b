import { join, resolve } from "node:path";
import type { SettingsDocument } from "@canarygate/hosts";
import * as z from "zod/mini";
import { fatalFlaws } from "../documents/document.ts";
import { nearestDocument } from "../documents/nearest.ts";
import { writeFile } from "../files/write-file.ts";
import type { Baseline, BaselineResult } from "../model/baseline.ts";
import type { World } from "../model/world.ts";
import { canarySchemas } from "../project/audit-schema.ts";
import { wordIssues } from "../project/issues.ts";

const NAME = ".canarygate-baseline.json";
const VERSION = 1;

/** Reads the nearest baseline from `cwd` up to the git root. */
export function readBaseline(world: Pick<World, "cwd" | "pending">): BaselineResult {
  const document = nearestDocument(NAME, world);
  const file = document?.file ?? join(resolve(world.cwd), NAME);
  if (!document) return { file, faults: [], locate: () => ({ file, line: 1, column: 1 }) };
  const faults = faultsOf(document);
  const locate = (gate: number) => document.locate(["gates", gate], "value");
  return { file, faults, locate, ...(faults.length === 0 && { baseline: document.value as Baseline }) };
}

/** Saves it sorted, so that the same gates always give the same text. A canary that couldn't be read back is left out. */
export function writeBaseline(file: string, { gates, accepted }: Omit<Baseline, "version">): void {
  const sorted = <Entry>(entries: readonly Entry[]) =>
    [...new Set(entries.map((entry) => JSON.stringify(entry)))].sort().map((text): Entry => JSON.parse(text));
  const { canary } = canarySchemas();
  const readable = gates.map((gate) => (canary.safeParse(gate.canary).success ? gate : { ...gate, canary: undefined }));
  const baseline: Baseline = { version: VERSION, gates: sorted(readable), accepted: sorted(accepted) };
  writeFile(file, { text: `${JSON.stringify(baseline, null, 2)}\n` });
}

function faultsOf(document: SettingsDocument): BaselineResult["faults"] {
  const broken = fatalFlaws(document);
  if (broken.length > 0) return broken.map(({ cause, position }) => ({ message: cause, position }));
  const version = (document.value as Partial<Record<"version", unknown>> | null | undefined)?.version;
  if (typeof version === "number" && version > VERSION) {
    const message = `it has format version ${version}, and this release reads up to ${VERSION}`;
    return [{ message, position: document.locate(["version"], "value") }];
  }
  const issues = wordIssues(baselineSchema().safeParse(document.value).error?.issues ?? []);
  return issues.map(({ message, path }) => ({ message, position: document.locate(path, "value") }));
}

function baselineSchema(): z.ZodMiniType {
  const text = z.string();
  const hook = z.object({ host: text, event: text, matcher: text, command: text });
  const gate = z.extend(hook, {
    file: text,
    personal: z.optional(z.literal(true)),
    canary: z.optional(canarySchemas().canary),
    fingerprint: z.optional(text),
  });
  const accepted = z.extend(z.partial(hook), { code: text, file: text });
  return z.object({ version: z.literal(VERSION), gates: z.array(gate), accepted: z.array(accepted) });
}
