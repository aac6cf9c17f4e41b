import { dirname, join } from "node:path";
import { isWithin, realPath } from "@canarygate/files";
import { guardHosts } from "@canarygate/hosts/guard";
import { disk } from "../machine/disk.ts";
import type { Machine } from "../machine/options.ts";

/** Whether a project's file could be where a variable in the hook's environment came from. */
export function projectSets(name: string, root: string, { env, home }: Machine): boolean {
  if (env[name] === undefined) return false;
  const files = Object.values(guardHosts).flatMap((host) => host.environmentFiles);
  // A host reads settings from the folder that it was started in, which these variables may name.
  const folders = new Set([root]);
  for (const start of Object.values(guardHosts).map((host) => env[host.startVariable])) {
    for (let folder = realPath(start ?? root); folder !== root && isWithin(root, folder); folder = dirname(folder)) {
      folders.add(folder);
    }
  }
  folders.delete(realPath(home));
  return [...folders].some((folder) => files.some((file) => mentions(disk.read(join(folder, file)) ?? "", name)));
}

/** A project that moves the guard's home could bring its own records of what the user has agreed to. */
export function projectMovesHome(root: string, machine: Machine): boolean {
  return ["CANARYGATE_HOME", "HOME"].some((name) => projectSets(name, root, machine));
}

/** JSON and TOML can spell a key with escapes, and Windows ignores the case of variables. */
function mentions(text: string, name: string): boolean {
  const plain = text.replace(/\\(?:u|U0000)([\da-fA-F]{4})/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return name === "HOME" ? /(?<![\w$/{-])HOME["']?\s*[:=]/.test(plain) : plain.toUpperCase().includes(name);
}
