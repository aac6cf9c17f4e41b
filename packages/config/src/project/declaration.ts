import type { Hook } from "@canarygate/hosts";
import type { DeclaredGate } from "../model/audit-schema.ts";
import type { ProjectConfig } from "../model/project-config.ts";

/**
 * What the config declares for a hook, and under which key. An id has its host as a prefix only while another host's
 * hook collides with it, so a key counts with or without that prefix.
 */
export function declarationOf(config: ProjectConfig, hook: Hook): { key: string; gate: DeclaredGate } | undefined {
  const prefix = `${hook.host}:`;
  const bare = hook.id.startsWith(prefix) ? hook.id.slice(prefix.length) : hook.id;
  for (const key of [prefix + bare, bare]) {
    const gate = config.audit?.gates?.[key];
    if (gate) return { key, gate };
  }
  return undefined;
}
