import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statfsSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { findProgram } from "@canarygate/files";
import { quote } from "@canarygate/shell";
import { execa } from "execa";
import { probeEnvironment, splitLoaderVariables } from "./environment.ts";
import { lockedFlags, parseMountPoints } from "./mount-points.ts";
import { runProcess } from "./process.ts";
import { SYSTEM_FOLDERS } from "./programs.ts";
import { createRelocation } from "./relocation.ts";
import { mountTable } from "./sandbox-mounts.ts";
import { buildSandboxRoot } from "./sandbox-root.ts";
import type { Command, FileChange, Site, Workspace } from "./workspace.ts";
import { SPACED_FOLDER } from "./workspace.ts";

const WRITE_LIMIT = "1g";
const LINGER_MS = 100;
const WRITE_TIMEOUT_MS = 30_000;

/**
 * Builds the new root, then enters a second user namespace, in which those mounts are locked and the user has their own
 * id again. The last shell is the sandbox's first process: when its stdin closes, as it does even if canarygate is
 * killed, the kernel ends every process in the sandbox.
 */
const SETUP = `set -e
stage=$1 fstab=$2 uid=$3 gid=$4 prepare=$5; shift 5
mount -n -t tmpfs -o size=${WRITE_LIMIT} stage "$stage"
cd "$stage"
mkdir "$@"
mount -n --no-canonicalize --all --fstab "$fstab"
cd root
pivot_root . .
umount -n --no-canonicalize --lazy .
cd /
exec unshare --user --map-user="$uid" --map-group="$gid" --keep-caps --mount --net --ipc --uts --pid --kill-child --mount-proc \\
  sh -ec "$prepare; echo ready; read -r _"`;

/** Workspaces in Linux namespaces, where overlays show the real paths and throw writes away. */
export function sandboxOpener(site: Site, root: string, shelf: string): () => Promise<Workspace> {
  const [unshare, nsenter, env] = ["unshare", "nsenter", "env"].map((name) => {
    const path = findProgram(name, SYSTEM_FOLDERS);
    if (!path) throw new Error(`${name} is not installed`);
    return path;
  }) as [string, string, string];
  const stage = join(root, "stage");
  const skeleton = join(root, "skeleton");
  mkdirSync(stage);
  const mounts = parseMountPoints(readFileSync("/proc/self/mountinfo", "utf8"));
  const overlays = buildSandboxRoot(skeleton, site, mounts);
  const lowerLinks = [skeleton, ...overlays].map((folder, index) => {
    symlinkSync(folder, join(root, `lower${index}`));
    return join(root, `lower${index}`);
  });
  const alias = { of: realpathSync(site.project), at: join(root, SPACED_FOLDER, basename(site.project)) };

  return async () => {
    const traces = mkdtempSync(join(root, "traces-"));
    const binds = [
      { path: shelf, flags: ["ro", ...lockedFlags(shelf, mounts)] },
      { path: traces, flags: [] },
    ];
    const { fstab, folders } = mountTable({ stage, skeleton, overlays, binds, alias }, lowerLinks);
    writeFileSync(`${traces}.fstab`, fstab);

    const prepare = site.loopback ? "ip link set lo up" : ":";
    const ids = [process.getuid?.(), process.getgid?.()].map(String);
    const setup = ["sh", "-c", SETUP, "sh", stage, `${traces}.fstab`, ...ids, prepare, ...folders];
    const holder = execa(unshare, ["--user", "--map-root-user", "--mount", ...setup], {
      env: { PATH: SYSTEM_FOLDERS.join(":") },
      extendEnv: false,
      detached: true,
      reject: false,
    });
    const failure = await Promise.race([once(holder.stdout, "data").then(() => undefined), holder]);
    if (failure) throw new Error(failure.stderr.split("\n")[0] || "its namespaces could not be made");

    const namespaces = [
      "--user",
      "--mount",
      "--net",
      "--ipc",
      "--uts",
      `--pid=/proc/${holder.pid}/ns/pid_for_children`,
    ];
    const enter = (command: Command): Command => {
      const { assignments, rest } = splitLoaderVariables(command.env);
      const start = [env, `--chdir=${command.cwd}`, "--", ...assignments, command.program, ...command.args];
      return {
        program: nsenter,
        args: [`--target=${holder.pid}`, "--preserve-credentials", ...namespaces, "--", ...start],
        cwd: "/",
        env: rest,
      };
    };
    const run: Workspace["run"] = (job) => runProcess({ ...job, ...enter(job) }, site.signal);

    // All its overlays write to one tmpfs, on which every change takes an inode.
    const inside = `/proc/${holder.pid}/root`;
    const freeInodes = () => statfsSync(inside).ffree;
    const inodesAtStart = freeInodes();
    const isRunning = (name: string) => /^\d+$/.test(name) && name !== "1";

    const workspace: Workspace = {
      isUntouched: () =>
        freeInodes() === inodesAtStart &&
        readdirSync(traces).length === 0 &&
        !readdirSync(`${inside}/proc`).some(isRunning),
      ...createRelocation([]),
      env: { ...probeEnvironment(site.env, site.home), TMPDIR: "/tmp" },
      traces,
      enter,
      run,
      async write(files) {
        if (files.length === 0) return;
        const shell = { program: "/bin/sh", args: [], cwd: "/", env: { PATH: SYSTEM_FOLDERS.join(":") } };
        await run({ ...shell, input: files.map(writeScript).join("\n"), timeoutMs: WRITE_TIMEOUT_MS });
      },
      atSpacedPath: (use) => use({ ...workspace, ...createRelocation([[site.project, alias.at]]) }),
      async dispose() {
        holder.stdin.end();
        // Its processes are gone at once, but it lingers until the system has reaped the ones that we killed.
        const timer = setTimeout(() => holder.kill("SIGKILL"), LINGER_MS);
        await holder;
        clearTimeout(timer);
      },
    };
    return workspace;
  };
}

/** Files are changed from inside, where no symlink can lead to the real ones. */
function writeScript({ path, text, executable }: FileChange): string {
  const file = quote(path);
  if (text === null) return `rm -rf ${file}`;
  const steps =
    text === undefined
      ? []
      : [`[ -d ${quote(dirname(path))} ] || mkdir -p ${quote(dirname(path))}`, `printf %s ${quote(text)} >${file}`];
  return [...steps, ...(executable ? [`chmod +x ${file}`] : [])].join("\n");
}
