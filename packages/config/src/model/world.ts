/** The machine as a library may see it. Nothing is read from the process. */
export interface World {
  cwd: string;
  home: string;
  env: Record<string, string | undefined>;
  /** Defaults to this machine's. */
  platform?: NodeJS.Platform;
  /** Stands in for `/` when looking for managed settings. */
  systemRoot?: string;
  /** Edits that aren't saved, by absolute path. Files are read as if they were. */
  pending?: Record<string, PendingFile>;
}

export interface PendingFile {
  text?: string;
  executable?: boolean;
}
