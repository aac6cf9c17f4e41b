import type { Rule } from "../common/field-rules.ts";
import { nestedFaults } from "../common/nested-rules.ts";
import { isRecord, recordAt, textOf } from "../common/values.ts";
import type { FileFault, SettingsDocument } from "../model/load.ts";

/** What is wrong with a plugin's manifest, in words that can follow "because". */
export function faultInManifest(
  manifest: SettingsDocument | undefined,
  rule: Rule,
  counts: (kind: FileFault["kind"]) => boolean = () => true,
): string | undefined {
  const broken = manifest?.faults.find(({ kind }) => counts(kind));
  if (broken) return `its plugin.json is not valid JSON (${broken.cause})`;
  const [fault] = isRecord(manifest?.value) ? nestedFaults(manifest.value, rule) : [];
  return fault && `\`${fault.field}\` in its plugin.json must be ${fault.expected}`;
}

/** A manifest in the Agent Plugins format, which gives each host a place of its own for hooks. */
export function isPortable(manifest: SettingsDocument | undefined): boolean {
  return textOf(recordAt(manifest?.value).$schema)?.startsWith("https://agent-plugins.org/schemas/") === true;
}
