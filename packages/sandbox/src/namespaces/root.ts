import {
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "@canarygate/files";
import { outermost, supportFolders } from "../isolation/visible-folders.ts";
import type { Site } from "../isolation/workspace.ts";
import type { MountPoint } from "./mount-points.ts";

export const DEVICES: readonly string[] = ["null", "zero", "full", "random", "urandom", "tty"];
const LOOSE_FILE_LIMIT_BYTES = 1 << 20;
/** Reading these can hang or wake something up, so they stay out unless the project lies in one. */
const REMOTE_FILE_SYSTEM = /^(?:fuse|autofs|nfs|cifs|smb|9p)/;

/**
 * Lays out the sandbox's root in `skeleton` (mount points, symlinks and loose files), and returns the real folders to
 * overlay on it, outer ones first.
 */
export function buildSandboxRoot(skeleton: string, site: Site, mounts: readonly MountPoint[]): string[] {
  const overlays: string[] = [];
  const inside = (path: string) => join(skeleton, path);
  const mountsBelow = (folder: string) => mounts.filter(({ path }) => path !== folder && isWithin(folder, path));

  // The kernel refuses an unprivileged overlay of a folder with mounts below it, so such a folder is taken apart.
  const show = (path: string) => {
    const stats = lstatSync(path);
    mkdirSync(inside(stats.isDirectory() ? path : dirname(path)), { recursive: true });
    if (stats.isSymbolicLink()) link(readlinkSync(path), inside(path));
    else if (stats.isFile() && stats.size <= LOOSE_FILE_LIMIT_BYTES) copyFileSync(path, inside(path));
    else if (stats.isDirectory() && mountsBelow(path).length === 0) overlays.push(path);
    else if (stats.isDirectory()) for (const name of readdirSync(path)) showIfPossible(join(path, name));
  };
  const showIfPossible = (path: string) => {
    if (mounts.some((mount) => mount.path === path && REMOTE_FILE_SYSTEM.test(mount.type))) return;
    try {
      if (lstatSync(path).isDirectory()) readdirSync(path);
      show(path);
    } catch {
      // What the user can't read, their hooks can't either.
    }
  };

  const own = [site.home, site.project].filter((folder) => folder !== "/" && exists(folder));
  const support = supportFolders(site);
  const realOwn = [...new Set(own.map((folder) => realpathSync(folder)))].sort((a, b) => a.length - b.length);
  const realSupport = outermost(support.map((folder) => realpathSync(folder)));
  for (const folder of realSupport) if (!realOwn.some((mine) => isWithin(mine, folder))) showIfPossible(folder);
  // Each gets an overlay of its own, as a write can't pass through a folder that belongs to another user.
  for (const folder of realOwn) show(folder);
  for (const folder of [...support, ...own]) mirrorSymlinks(folder, skeleton);

  for (const folder of ["/proc", "/tmp", "/var/tmp", "/dev/shm"]) mkdirSync(inside(folder), { recursive: true });
  for (const device of DEVICES) writeFileSync(inside(`/dev/${device}`), "");
  link("/proc/self/fd", inside("/dev/fd"));
  for (const [fd, name] of ["stdin", "stdout", "stderr"].entries()) link(`/proc/self/fd/${fd}`, inside(`/dev/${name}`));
  return [...new Set(overlays)];
}

/** Keeps a folder reachable by the path that the user knows, where that leads through symlinks. */
function mirrorSymlinks(path: string, skeleton: string): void {
  const parent = dirname(path);
  if (parent === path) return;
  mirrorSymlinks(parent, skeleton);
  if (!lstatSync(path).isSymbolicLink()) return;
  const at = join(skeleton, realpathSync(parent), path.slice(parent.length));
  mkdirSync(dirname(at), { recursive: true });
  link(realpathSync(path), at);
}

function link(target: string, at: string): void {
  if (!exists(at)) symlinkSync(target, at);
}

function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
