import {
  accessSync,
  chmodSync,
  constants,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IsolationError } from "./isolation-error.ts";

/** Makes a private scratch folder. Copies and stand-ins are run from it, so a `noexec` mount won't do. */
export function createScratch(): string {
  const parents = [tmpdir(), "/var/tmp", "/dev/shm"];
  for (const parent of parents) {
    let folder: string | undefined;
    try {
      folder = realpathSync(mkdtempSync(join(parent, "canarygate-")));
      writeFileSync(join(folder, "program"), "", { mode: 0o700 });
      accessSync(join(folder, "program"), constants.X_OK);
      return folder;
    } catch {
      if (folder) removeTree(folder);
    }
  }
  throw new IsolationError(
    `Hooks can't be run from ${parents.join(", ")}. Set TMPDIR to a writable folder that isn't mounted noexec.`,
  );
}

/** Removes a scratch folder, even one in which a hook has made folders read-only. */
export function removeTree(folder: string): void {
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlock(folder);
    remove();
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) unlock(join(folder, entry.name));
  }
}
