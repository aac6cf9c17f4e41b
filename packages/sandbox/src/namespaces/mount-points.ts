import { isWithin } from "@canarygate/files";

export interface MountPoint {
  path: string;
  type: string;
  flags: string[];
}

/** Reads the text of `/proc/self/mountinfo`. */
export function parseMountPoints(mountinfo: string): MountPoint[] {
  return mountinfo
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [, , , , path = "", flags = ""] = line.split(" ");
      return {
        path: path.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(Number.parseInt(octal, 8))),
        type: line.split(" - ")[1]?.split(" ")[0] ?? "",
        flags: flags.split(","),
      };
    });
}

/** The flags that a read-only bind of this folder must repeat: in a user namespace, the kernel lets none be dropped. */
export function lockedFlags(folder: string, mounts: readonly MountPoint[]): string[] {
  const holders = mounts.filter(({ path }) => isWithin(path, folder)).sort((a, b) => a.path.length - b.path.length);
  const flags = (holders.at(-1)?.flags ?? []).filter((flag) => /^no(?:suid|dev|atime|diratime)$|^relatime$/.test(flag));
  return flags.includes("noatime") || flags.includes("relatime") ? flags : [...flags, "strictatime"];
}
