import type { Hook, HostName, LoadFault, PermissionRule, Scope } from "@canarygate/hosts";
import type { World } from "./world.ts";

export interface DiscoveryOptions extends World {
  /** Defaults to every host. */
  hosts?: readonly HostName[];
  /** Read this file alone. */
  settings?: string;
  /** Load hooks that the user has not trusted yet, as if they had. */
  assumeTrusted?: boolean;
}

export interface SettingsFile {
  host: HostName;
  scope: Scope;
  file: string;
  loaded: boolean;
}

export interface Discovery {
  /** The folder that the hosts would be started in: `cwd`, or the project that a `settings` file lies in. */
  startDir: string;
  /** The git root above `startDir`, or else `startDir`. */
  projectRoot: string;
  /** The hosts in which the user has trusted this project. */
  trustedBy: HostName[];
  files: SettingsFile[];
  hooks: Hook[];
  /** The hosts' own rules on what the agent may do. */
  permissions: PermissionRule[];
  /** Faults of whole files, and of entries that hold no handler. */
  problems: Array<LoadFault & { host: HostName }>;
}
