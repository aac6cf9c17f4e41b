import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findProgram, searchPath } from "@canarygate/files";
import type { Host } from "@canarygate/hosts";
import { programsOf, readManifest } from "../files/manifest.ts";
import type { World } from "../model/world.ts";

/** The variable that names a host's executable, in place of the one on the PATH. */
export function programVariable(host: Host): string {
  return `${host.program.toUpperCase()}_BIN`;
}

/** The real path of a host's executable or script. */
export function findHost(host: Host, { cwd, env, platform = process.platform }: World): string | undefined {
  const named = env[programVariable(host)];
  const folders = searchPath(env);
  const onPath = () => (platform === "win32" ? findOnWindows(host, folders) : findProgram(host.program, folders));
  const program = named ? resolve(cwd, named) : onPath();
  return program && existsSync(program) ? realpathSync(program) : undefined;
}

/** npm puts a batch file on the PATH there, which only a shell could start. The package lies beside it. */
function findOnWindows(host: Host, folders: readonly string[]): string | undefined {
  const candidates = folders.flatMap((folder) => {
    const root = join(folder, "node_modules", host.npmPackage);
    const entry = programsOf(readManifest(root))[host.program];
    return [join(folder, `${host.program}.exe`), ...(entry ? [join(root, entry)] : [])];
  });
  return candidates.find((path) => existsSync(path));
}

/** The folder that a host needs to see of its installation: its dependencies may lie beside its package. */
export function installFolder(program: string): string {
  return /^.*?[\\/]node_modules(?=[\\/])/.exec(program)?.[0] ?? dirname(program);
}
