import { isWithin, pathFrom } from "@canarygate/files";
import type { GuardHost } from "@canarygate/hosts/guard";
import { quote } from "@canarygate/shell";
import { guardHome } from "../machine/home.ts";
import type { Machine } from "../machine/options.ts";

const STALE = "canarygate: the guard could not start, so it is off. Run: canarygate guard init";

export interface EntryForm {
  shared: boolean;
  global: boolean;
}

/**
 * Starts our own copy of the hook through whichever `node` is on the PATH. If either is gone it still answers, because
 * some agents take a hook that fails for a refusal. The `shared` form is for a file that others may pull: it names no
 * path in the user's home, and does nothing for someone who has never installed the guard.
 */
export function hookCommand(host: GuardHost, machine: Machine, { shared, global }: EntryForm): string {
  const flags = `--host ${host.name}${global ? "" : " --project"}`;
  const { folder, hook } = guardHome(machine);
  const isWindows = (machine.platform ?? process.platform) === "win32";
  const inHome = (path: string) => (shared && isWithin(machine.home, path) ? pathFrom(machine.home, path) : undefined);
  const absolute = (path: string) => (isWindows ? path.replaceAll("\\", "/") : path);
  // Neither cmd nor Windows PowerShell has a form of `||`, or of a variable, that the other reads.
  if (isWindows && !host.posixOnWindows) {
    if (!shared) return `node "${absolute(hook)}" ${flags}`;
    const path = inHome(hook) === undefined ? `'${absolute(hook)}'` : `os.homedir()+'/${inHome(hook)}'`;
    return `node -e "f=${path} ;fs.existsSync(f)?require(f):0" -- ${flags}`;
  }
  const word = (path: string) =>
    inHome(path) === undefined ? quote(absolute(path)) : `"$HOME/${inHome(path)?.replace(/["$`\\]/g, "\\$&")}"`;
  const start = `node ${word(hook)} ${flags} || echo ${quote(JSON.stringify(host.notice(STALE)))}`;
  return shared ? `test -d ${word(`${folder}/bin`)} || exit 0; ${start}` : start;
}
