import { join } from "node:path";
import { DEVICES } from "./root.ts";

export interface MountPlan {
  /** An empty folder, on which a private tmpfs holds the new root and every write. */
  tmpfs: string;
  skeleton: string;
  overlays: readonly string[];
  /** Folders shown at their own path, without an overlay. */
  binds: ReadonlyArray<{ path: string; flags: readonly string[] }>;
  /** Folders that are shown empty. */
  emptied: readonly string[];
  /** A second path for a folder that is shown already. */
  alias: { of: string; at: string };
}

/**
 * The sandbox's mounts as an fstab, so that one process makes them all. `lowerLinks[n]` must be a symlink to the n-th
 * layer, the skeleton first: mount options can't hold every character that a path can.
 */
export function mountTable(plan: MountPlan, lowerLinks: readonly string[]): { fstab: string; folders: string[] } {
  const root = join(plan.tmpfs, "root");
  const layer = (index: number) => ({ upper: `upper${index}`, work: `work${index}` });
  const overlays = ["/", ...plan.overlays].map((path, index) => {
    const { upper, work } = layer(index);
    const options = `userxattr,lowerdir=${lowerLinks[index]},upperdir=${upper},workdir=${work}`;
    return [`layer${index}`, join(root, path), "overlay", options];
  });
  const rows = [
    ...overlays,
    ...DEVICES.map((name) => [`/dev/${name}`, join(root, "dev", name), "none", "bind"]),
    ["/proc", join(root, "proc"), "none", "rbind"],
    ...plan.binds.map(({ path, flags }) => [
      path,
      join(root, path),
      "none",
      ["bind", ...flags, "X-mount.mkdir"].join(),
    ]),
    ...plan.emptied.map((path, index) => [
      join(plan.tmpfs, `empty${index}`),
      join(root, path),
      "none",
      "bind,X-mount.mkdir",
    ]),
    [join(root, plan.alias.of), join(root, plan.alias.at), "none", "rbind,X-mount.mkdir"],
  ];
  return {
    fstab: rows.map((row) => `${row.map(escapeField).join(" ")} 0 0\n`).join(""),
    folders: [
      "root",
      ...overlays.flatMap((_, index) => Object.values(layer(index))),
      ...plan.emptied.map((_, index) => `empty${index}`),
    ],
  };
}

function escapeField(field: string): string {
  return field.replace(/[\s\\]/g, (character) =>
    character.charCodeAt(0) < 128 ? `\\${character.charCodeAt(0).toString(8).padStart(3, "0")}` : character,
  );
}
