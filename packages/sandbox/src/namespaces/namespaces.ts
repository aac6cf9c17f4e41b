import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statfsSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { findProgram } from "@canarygate/files";
import { quote } from "@canarygate/shell";
import { probeEnvironment, splitLoaderVariables } from "../isolation/environment.ts";
import { runProcess } from "../isolation/process.ts";
import { SYSTEM_FOLDERS } from "../isolation/programs.ts";
import { createRelocation } from "../isolation/relocation.ts";
import type { Command, FileChange, Site, Workspace } from "../isolation/workspace.ts";
import { SPACED_FOLDER } from "../isolation/workspace.ts";
import { gitLocks } from "./git-locks.ts";
import { lockedFlags, parseMountPoints } from "./mount-points.ts";
import { mountTable } from "./mounts.ts";
import { buildSandboxRoot } from "./root.ts";

const WRITE_LIMIT = "1g";
const LINGER_MS = 100;
const WRITE_TIMEOUT_MS = 30_000;

/**
 * Builds the new root, then enters a second user namespace, in which those mounts are locked and the user has their own
 * id again. The last shell is the sandbox's first process, and writes files for us. When its stdin closes, as it does even
 * if canarygate is killed, the kernel ends every process in the sandbox.
 */
const SETUP = `set -e
tmpfs=$1 fstab=$2 uid=$3 gid=$4 prepare=$5; shift 5
mount -n -t tmpfs -o size=${WRITE_LIMIT} tmpfs "$tmpfs"
cd "$tmpfs"
mkdir "$@"
mount -n --no-canonicalize --all --fstab "$fstab"
cd root
pivot_root . .
umount -n --no-canonicalize --lazy .
cd /
exec unshare --user --map-user="$uid" --map-group="$gid" --keep-caps --mount --net --ipc --uts --pid --kill-child --mount-proc \\
  sh -ec "$prepare; echo ready; exec sh"`;

/** Workspaces in Linux namespaces, where overlays show the real paths and throw writes away. */
export function namespaceOpener(
  site: Site,
  root: string,
  shelf: string,
  hidden: readonly string[],
): () => Promise<Workspace> {
  const [unshare, nsenter, env] = ["unshare", "nsenter", "env"].map((name) => {
    const path = findProgram(name, SYSTEM_FOLDERS);
    if (!path) throw new Error(`${name} is not installed`);
    return path;
  }) as [string, string, string];
  const tmpfs = join(root, "tmpfs");
  const skeleton = join(root, "skeleton");
  mkdirSync(tmpfs);
  const mounts = parseMountPoints(readFileSync("/proc/self/mountinfo", "utf8"));
  const overlays = buildSandboxRoot(skeleton, site, mounts);
  const lowerLinks = [skeleton, ...overlays].map((folder, index) => {
    symlinkSync(folder, join(root, `lower${index}`));
    return join(root, `lower${index}`);
  });
  const alias = { of: realpathSync(site.project), at: join(root, SPACED_FOLDER, basename(site.project)) };
  const emptied = hidden.filter((path) => statSync(path).isDirectory());

  return async () => {
    const traces = mkdtempSync(join(root, "traces-"));
    const binds = [
      { path: shelf, flags: ["ro", ...lockedFlags(shelf, mounts)] },
      { path: traces, flags: [] },
    ];
    const { fstab, folders } = mountTable({ tmpfs, skeleton, overlays, binds, emptied, alias }, lowerLinks);
    writeFileSync(`${traces}.fstab`, fstab);

    // By then the root is the overlay, so the real files stay.
    const removed = [...hidden.filter((path) => !emptied.includes(path)), ...gitLocks(site.project)];
    const prepare = [
      site.loopback ? "ip link set lo up" : ":",
      ...(removed.length > 0 ? [`rm -f -- ${removed.map(quote).join(" ")}`] : []),
    ].join("; ");
    const ids = [process.getuid?.(), process.getgid?.()].map(String);
    const setup = ["sh", "-c", SETUP, "sh", tmpfs, `${traces}.fstab`, ...ids, prepare, ...folders];
    const holder = spawn(unshare, ["--user", "--map-root-user", "--mount", ...setup], {
      env: { PATH: SYSTEM_FOLDERS.join(":") },
      detached: true,
    });
    holder.stdin.on("error", () => {});
    const complaint = text(holder.stderr);
    const ended = once(holder, "close");
    const isReady = await Promise.race([once(holder.stdout, "data").then(() => true), ended.then(() => false)]);
    if (!isReady) throw new Error((await complaint).split("\n")[0] || "its namespaces could not be made");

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

    let written = Promise.resolve();
    const ask = async (script: string) => {
      holder.stdin.write(`{\n${script}\n} </dev/null >/dev/null 2>&1; echo done\n`);
      // A hook may have stopped the shell, and is then tried without the files.
      const done = once(holder.stdout, "data", { signal: AbortSignal.timeout(WRITE_TIMEOUT_MS) }).catch(() => {});
      await Promise.race([done, ended]);
    };

    // All its overlays write to one tmpfs, on which every change takes an inode.
    const inside = `/proc/${holder.pid}/root`;
    const freeInodes = () => statfsSync(inside).ffree;
    const isRunning = (name: string) => /^\d+$/.test(name) && name !== "1";

    const workspace: Workspace = {
      watch() {
        const before = freeInodes();
        return () =>
          freeInodes() === before && readdirSync(traces).length === 0 && !readdirSync(`${inside}/proc`).some(isRunning);
      },
      ...createRelocation([]),
      env: { ...probeEnvironment(site.env, site.home), TMPDIR: "/tmp" },
      traces,
      enter,
      run,
      write(files) {
        if (files.length > 0) written = written.then(() => ask(files.map(writeScript).join("\n")));
        return written;
      },
      atSpacedPath: (use) => use({ ...workspace, ...createRelocation([[site.project, alias.at]]) }),
      async dispose() {
        holder.stdin.end();
        // Its processes are gone at once, but it lingers until the system has reaped the ones that we killed.
        const timer = setTimeout(() => holder.kill("SIGKILL"), LINGER_MS);
        await ended;
        clearTimeout(timer);
      },
    };
    return workspace;
  };
}

/** Files are changed from inside, where no symlink can lead to the real ones. */
function writeScript({ path, text, executable, modified }: FileChange): string {
  const file = quote(path);
  if (text === null) return `rm -rf ${file}`;
  const folder = quote(dirname(path));
  // To open a named pipe that a hook has left there would hang.
  const write = (content: string) =>
    `[ -d ${folder} ] || mkdir -p ${folder}; [ -p ${file} ] || printf %s ${quote(content)} >${file}`;
  return [
    text === undefined ? ":" : write(text),
    executable ? `chmod +x ${file}` : ":",
    modified === undefined ? ":" : `touch -c -d @${modified} ${file}`,
  ].join("\n");
}
