export { readBaseline, writeBaseline } from "./baseline/baseline-file.ts";
export { discover } from "./discovery/discover.ts";
export { variablesWithoutSecrets } from "./documents/variables.ts";
export { appendItem, type Draft, removeItem, renameKey, setValue, stripTrailingCommas } from "./editing/edit.ts";
export { type Manifest, programsOf, readManifest } from "./files/manifest.ts";
export { type FileContent, readFile, type TextFile } from "./files/read-file.ts";
export { findRepository } from "./files/repository.ts";
export { writeFile } from "./files/write-file.ts";
export { findHost, installFolder, programVariable } from "./installed/find-host.ts";
export { type InstalledVersion, installedVersion, VERSION, versionOfProgram } from "./installed/version.ts";
export type {
  DeclaredCall,
  DeclaredCanary,
  DeclaredEvent,
  DeclaredGate,
  DeclaredSequence,
  DeclaredState,
} from "./model/audit-schema.ts";
export type { BaselineResult } from "./model/baseline.ts";
export type { AcceptedFinding, Baseline, BaselineGate, HookIdentity } from "./model/baseline-schema.ts";
export type { Discovery, DiscoveryOptions, SettingsFile } from "./model/discovery.ts";
export type { GuardConfig } from "./model/guard-schema.ts";
export type {
  ConfigFault,
  ProjectConfig,
  ProjectConfigResult,
} from "./model/project-config.ts";
export type { PendingFile, World } from "./model/world.ts";
export { declarationOf } from "./project/declaration.ts";
export { readProjectConfig } from "./project/read.ts";
export { isSecretName } from "./secrets/names.ts";
export { redact } from "./secrets/redact.ts";
export { isRedacted, redactText } from "./secrets/redact-text.ts";
