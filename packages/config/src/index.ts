export { discover } from "./discovery/discover.ts";
export { type FileContent, readFile, type TextFile } from "./files/read-file.ts";
export { findRepository } from "./files/repository.ts";
export { writeFile } from "./files/write-file.ts";
export type { Discovery, DiscoveryOptions, SettingsFile } from "./model/discovery.ts";
export type {
  DeclaredCall,
  DeclaredCanary,
  DeclaredEvent,
  DeclaredGate,
  DeclaredSequence,
  DeclaredState,
  ProjectConfig,
} from "./model/project-config.ts";
export type { PendingFile, World } from "./model/world.ts";
