import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { replaceFile } from "@canarygate/files";
import type { SettingsDocument } from "@canarygate/hosts";
import { fatalFaults, readDocument } from "../documents/document.ts";
import { nearestDocument } from "../documents/nearest.ts";
import { writeFile } from "../files/write-file.ts";
import { canarySchemas } from "../model/audit-schema.ts";
import type { BaselineResult } from "../model/baseline.ts";
import type { AcceptedFinding, Baseline, BaselineGate } from "../model/baseline-schema.ts";
import { baselineSchema } from "../model/baseline-schema.ts";
import type { World } from "../model/world.ts";
import { wordIssues } from "../project/issues.ts";
import { isRedacted, redactText } from "../secrets/redact-text.ts";
import { personalBaselineFile } from "./personal.ts";

const NAME = ".canarygate-baseline.json";
const VERSION = 1;

type BaselineWorld = Pick<World, "cwd" | "home" | "env" | "pending">;

/** Reads the nearest baseline from `cwd` up to the git root, together with this user's own part of it. */
export function readBaseline(world: BaselineWorld): BaselineResult {
  const shared = nearestDocument(NAME, world);
  const file = shared?.file ?? join(resolve(world.cwd), NAME);
  const documents = shared ? [shared, readDocument(personalBaselineFile(file, world), world) ?? []].flat() : [];
  const faults = documents.flatMap(faultsOf);
  const parts = faults.length > 0 ? [] : documents.map((document) => ({ document, ...(document.value as Baseline) }));
  const places = parts.flatMap(({ document, gates }) => gates.map((_, index) => ({ document, index })));
  const locate = (gate: number) =>
    places[gate]?.document.locate(["gates", places[gate].index], "value") ?? { file, line: 1, column: 1 };
  const baseline: Baseline = {
    version: VERSION,
    gates: parts.flatMap(({ gates }) => gates.map(withoutSecrets)),
    accepted: parts.flatMap(({ accepted }) => accepted.map(withoutSecrets)),
  };
  return {
    file,
    // Its name is a hash, and loading node:crypto takes milliseconds.
    get personalFile() {
      return personalBaselineFile(file, world);
    },
    faults,
    locate,
    ...(parts.length > 0 && { baseline }),
  };
}

/**
 * Saves it sorted, so that the same gates always give the same text. Personal entries go to the user's own file. A canary
 * is left out if it couldn't be read back, or has something like a secret in it.
 */
export function writeBaseline(
  { file, personalFile }: Pick<BaselineResult, "file" | "personalFile">,
  { gates, accepted }: Omit<Baseline, "version">,
): void {
  const { canary } = canarySchemas();
  const isStorable = (value: unknown) =>
    canary.safeParse(value).success && !isRedacted(redactText(JSON.stringify(value)));
  const storable = gates.map((gate) => {
    const rules = gate.rules?.filter((rule) => isStorable(rule.canary) && !isRedacted(redactText(rule.text)));
    return {
      ...gate,
      canary: isStorable(gate.canary) ? gate.canary : undefined,
      rules: rules?.length ? rules : undefined,
    };
  });
  const partOf = (personal: true | undefined): Baseline => {
    const sorted = <Entry extends AcceptedFinding | BaselineGate>(entries: readonly Entry[]) => {
      const texts = entries
        .filter((entry) => entry.personal === personal)
        .map((entry) => JSON.stringify(withoutSecrets(entry)));
      return [...new Set(texts)].sort().map((text): Entry => JSON.parse(text));
    };
    return { version: VERSION, gates: sorted(storable), accepted: sorted(accepted) };
  };
  const textOf = (baseline: Baseline) => `${JSON.stringify(baseline, null, 2)}\n`;
  const own = partOf(true);
  if (own.gates.length + own.accepted.length === 0) rmSync(personalFile, { force: true });
  else replaceFile(personalFile, textOf(own), { mode: 0o600, folderMode: 0o700 });
  writeFile(file, { text: textOf(partOf(undefined)) });
}

/** A hook is known by its command without its secrets, also in a baseline that an earlier release saved with them. */
function withoutSecrets<Entry extends { command?: string }>(entry: Entry): Entry {
  return entry.command === undefined ? entry : { ...entry, command: redactText(entry.command) };
}

function faultsOf(document: SettingsDocument): BaselineResult["faults"] {
  const broken = fatalFaults(document);
  if (broken.length > 0) return broken.map(({ cause, position }) => ({ message: cause, position }));
  const version = (document.value as Partial<Record<"version", unknown>> | null | undefined)?.version;
  if (typeof version === "number" && version > VERSION) {
    const message = `it has format version ${version}, and this release reads up to ${VERSION}`;
    return [{ message, position: document.locate(["version"], "value") }];
  }
  const issues = wordIssues(baselineSchema().safeParse(document.value).error?.issues ?? []);
  return issues.map(({ message, path }) => ({ message, position: document.locate(path, "value") }));
}
