import { resolve } from "node:path";
import type { Rule } from "../common/field-rules.ts";
import { nestedFaults } from "../common/nested-rules.ts";
import { isRecord, recordAt, textOf, textsOf } from "../common/values.ts";
import type { Hook } from "../model/hook.ts";
import type { FileFault, LoadRequest, SettingsDocument } from "../model/load.ts";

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

/** The MCP servers that a plugin sets up, in `.mcp.json`, in its manifest or in the files that the manifest names. */
export function pluginServers(
  { reader }: LoadRequest,
  root: string,
  manifest: SettingsDocument | undefined,
): Array<{ name: string; start?: Pick<Hook, "command" | "args"> }> {
  return [".mcp.json", recordAt(manifest?.value).mcpServers]
    .flat()
    .map((one) => (typeof one === "string" ? reader.read(resolve(root, one))?.value : one))
    .filter(isRecord)
    .flatMap((table) => Object.entries("mcpServers" in table ? recordAt(table, "mcpServers") : table))
    .map(([name, server]) => {
      const { command, args } = recordAt(server);
      return { name, start: typeof command === "string" ? { command, args: textsOf(args) } : undefined };
    });
}
