import type { FileFaultKind, LoadFault } from "./fault.ts";
import type { Hook, Position, Scope } from "./hook.ts";
import type { PermissionRule } from "./permission.ts";

export type Path = ReadonlyArray<string | number>;

export interface FileFault {
  kind: FileFaultKind | "unreadable";
  cause: string;
  position: Position;
}

/**
 * What hosts make of the whole of a file's front matter. A `strict` host takes only valid YAML, however it is
 * indented within quotes and brackets. A `loose` one stops at the first `---`, and tries invalid YAML again with its
 * top-level values in quotes and its tabs as spaces.
 * `fault` says why `value` is missing, or may lack something.
 */
export type Readings = Record<"strict" | "loose", { value?: unknown; fault?: FileFault }>;

/** A JSON file, a TOML file, a Starlark file or a Markdown file's front matter, read leniently. */
export interface SettingsDocument {
  file: string;
  /** As much as could be recovered. Of repeated keys, the last counts. */
  value: unknown;
  /** Its departures from its strict syntax, at most one of each kind. Each host forgives different ones. */
  faults: FileFault[];
  /** Only for front matter with hooks. */
  readings?: Readings;
  /** Where the value at this path, or its key, stands. For a path that isn't there, its nearest parent. */
  locate(path: Path, part?: "key" | "value"): Position;
  /** The value at this path as it is written, which tells `10.0` from `10`. */
  textAt(path: Path): string | undefined;
  /** Each key that a later one of the same name overrides. */
  repeatedKeys(): Array<{ path: Path; position: Position }>;
}

/** All that a host's loader may know of the disk. */
export interface SettingsReader {
  /** Undefined if there is no such file. Front matter is parsed only if it has a `hooks` key. */
  read(file: string): SettingsDocument | undefined;
  /** The sorted, absolute paths of the files below a folder that match a glob. */
  find(folder: string, glob: string): string[];
  /** The variables that a `.env` file sets, without those that hold secrets. A host may skip some lines. */
  variables(file: string, skippedLine?: RegExp): Record<string, string>;
  exists(path: string): boolean;
  /** The path with its symbolic links resolved, or as given if it doesn't exist. */
  realPath(path: string): string;
  /** Whether only the system's administrator can change this file and its folder. */
  isProtected(file: string): boolean;
}

export interface Repository {
  root: string;
  /** The same as `root`, except in a linked worktree. */
  mainCheckout: string;
}

export interface LoadRequest {
  reader: SettingsReader;
  startDir: string;
  repository?: Repository;
  home: string;
  env: Record<string, string | undefined>;
  platform: NodeJS.Platform;
  /** Stands in for `/`. */
  systemRoot?: string;
  /** Load this file alone. */
  settings?: string;
  assumeTrusted: boolean;
  /** The user has asked for this host by name, so no other sign of its use is needed. */
  named?: boolean;
}

/** A hook before it has its id, which depends on all the others. */
export type FoundHook = Omit<Hook, "id">;

export interface Loaded {
  files: Array<{ file: string; scope: Scope; loaded: boolean }>;
  hooks: FoundHook[];
  permissions: PermissionRule[];
  /** Faults of whole files, and of entries that hold no handler. */
  problems: LoadFault[];
  /** The user has trusted the folder in this host. `assumeTrusted` has no bearing on it. */
  trusted: boolean;
}
