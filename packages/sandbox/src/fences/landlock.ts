import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { findProgram, isWithin, realPath } from "@canarygate/files";
import { execa } from "execa";
import { SYSTEM_FOLDERS } from "../isolation/programs.ts";
import { outermost, supportFolders } from "../isolation/visible-folders.ts";
import { type Fence, type FenceRequest, through } from "./fence.ts";
import { LAUNCHERS, type Launcher } from "./landlock-launchers.ts";
import { seccompFilter } from "./seccomp.ts";
import { architecture } from "./system-calls.ts";

/** Landlock's versions. Before 3 (Linux 6.2) it lets any readable file be truncated. */
const OLDEST_VERSION = 3;
const SCOPES_SIGNALS_FROM = 6;
const SIGNAL_SCOPE = 2n;

const [EXECUTE, WRITE_FILE, READ_FILE, READ_FOLDER, TRUNCATE] = [1, 2, 4, 8, 1 << 14];
const ALL_RIGHTS = (1 << 15) - 1;
const DEVICES = ["null", "zero", "full", "random", "urandom", "tty"].map((name) => `/dev/${name}`);

/** Landlock, as this machine offers it. */
export interface LandlockSupport {
  launcher: Launcher;
  program: string;
  version: number;
}

export async function findLandlock(launchers: readonly Launcher[] = LAUNCHERS): Promise<LandlockSupport> {
  for (const launcher of launchers) {
    const program = findProgram(launcher.name, [...SYSTEM_FOLDERS, "/usr/local/bin"]);
    if (!program) continue;
    const options = { env: {}, extendEnv: false, reject: false };
    const version = Number((await execa(program, [...launcher.flags, launcher.printVersion], options)).stdout);
    if (version >= OLDEST_VERSION) return { launcher, program, version };
    if (version) throw new Error("Landlock needs Linux 6.2 or later, with Landlock switched on");
  }
  throw new Error("Landlock needs perl or python3");
}

/** A sandbox that needs no namespaces, so it also works in containers and on Ubuntu 24.04. */
export function landlock(
  { site, scratch, hidden }: FenceRequest,
  { launcher, program, version }: LandlockSupport,
): Fence {
  const processor = architecture(process.arch);
  const scopesSignals = version >= SCOPES_SIGNALS_FROM;
  const ruleset = new BigUint64Array([BigInt(ALL_RIGHTS), 0n, scopesSignals ? SIGNAL_SCOPE : 0n]);
  // Landlock knows ports but no addresses, so it can't open loopback alone.
  const tcp = site.loopback === true;
  const readable = outermost([...supportFolders(site), scratch, "/proc", "/sys"].map(realPath));
  const args = [
    ...launcher.flags,
    launcher.enter,
    Buffer.from(ruleset.buffer).toString("hex"),
    seccompFilter(processor, { tcp, scopesSignals }).toString("hex"),
    ...(["prctl", "capset"] as const).map((call) => String(processor.numberOf(call))),
    ...readable.flatMap((path) => readRules(path, hidden)),
    ...DEVICES.map((device) => `${READ_FILE | WRITE_FILE | TRUNCATE}:${device}`),
  ];
  return {
    name: "Landlock",
    network: tcp ? "tcp" : "none",
    around: (command, writable) => through(command, program, [...args, `${ALL_RIGHTS}:${writable}`, "--"]),
  };
}

/** Landlock can only grant, so a folder with something hidden in it is granted entry by entry. */
function readRules(path: string, hidden: readonly string[]): string[] {
  if (hidden.some((secret) => isWithin(secret, path))) return [];
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [`${EXECUTE | READ_FILE}:${path}`];
  if (!hidden.some((secret) => isWithin(path, secret))) return [`${EXECUTE | READ_FILE | READ_FOLDER}:${path}`];
  // A rule on a link would grant what it leads to.
  const entries = readdirSync(path, { withFileTypes: true }).filter((entry) => !entry.isSymbolicLink());
  return entries.flatMap(({ name }) => readRules(join(path, name), hidden));
}
