import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { copyOpener } from "./copy.ts";
import { findFence } from "./fence.ts";
import { IsolationError } from "./isolation-error.ts";
import { sandboxOpener } from "./sandbox.ts";
import { createScratch, removeTree } from "./scratch.ts";
import type { Isolation, IsolationMode, Site, Workspace } from "./workspace.ts";

type Method = Omit<Isolation, "shelf" | "dispose">;

const SELF_TEST_TIMEOUT_MS = 20_000;

/** The best isolation that works on this machine, within what `mode` allows. Dispose of it when done. */
export async function chooseIsolation(site: Site, mode: IsolationMode = "auto"): Promise<Isolation> {
  const root = createScratch();
  const shelf = join(root, "shelf");
  mkdirSync(shelf);
  try {
    const { method, spare } = await bestMethod(site, mode, root, shelf);
    const live = new Set(spare);
    return {
      ...method,
      shelf,
      async open() {
        const workspace = spare.pop() ?? (await method.open());
        live.add(workspace);
        let isReturned = false;
        const dispose = async () => {
          if (isReturned || !live.has(workspace)) return;
          isReturned = true;
          // One that is as good as new serves the next hook, as making another costs as much as a launch.
          if (workspace.isUntouched?.()) spare.push(workspace);
          else if (live.delete(workspace)) await workspace.dispose();
        };
        return { ...workspace, dispose };
      },
      async dispose() {
        await Promise.all([...live].map((workspace) => workspace.dispose()));
        live.clear();
        removeTree(root);
      },
    };
  } catch (error) {
    removeTree(root);
    throw error;
  }
}

async function bestMethod(
  site: Site,
  mode: IsolationMode,
  root: string,
  shelf: string,
): Promise<{ method: Method; spare: Workspace[] }> {
  const failures: string[] = [];
  for (const candidate of mode === "copy" ? [] : [overlaySandbox, fencedCopy]) {
    try {
      const method = await candidate(site, root, shelf);
      return { method, spare: [await testedWorkspace(method, site)] };
    } catch (error) {
      site.signal?.throwIfAborted();
      failures.push((error as Error).message);
    }
  }
  if (mode === "sandbox") {
    throw new IsolationError(`No sandbox works on this machine (${failures.join("; ")}). Use --isolation copy.`);
  }
  const detail = "a throwaway copy of the project and a throwaway home; the network is not blocked";
  const open = await copyOpener(site, root);
  return { method: { report: { kind: "copy", detail }, confines: false, whole: false, open }, spare: [] };
}

async function overlaySandbox(site: Site, root: string, shelf: string): Promise<Method> {
  if (site.platform !== "linux") throw new Error("namespaces need Linux");
  // Only the user's own ids exist in the namespace, and a file with any other can't be written there.
  const { uid, gid } = statSync(site.project);
  if (uid !== process.getuid?.() || gid !== process.getgid?.())
    throw new Error("the project belongs to another user or group");
  const detail = "Linux namespaces: no network, writes thrown away";
  return { report: { kind: "sandbox", detail }, confines: true, whole: true, open: sandboxOpener(site, root, shelf) };
}

async function fencedCopy(site: Site, root: string): Promise<Method> {
  const fence = findFence(site, root);
  if (!fence) throw new Error("bubblewrap is not installed");
  const detail = `${fence.name} around a throwaway copy: no network, no writes outside it`;
  return {
    report: { kind: "sandbox", detail },
    confines: true,
    whole: false,
    open: await copyOpener(site, root, fence),
  };
}

/** A sandbox in which a hook couldn't start would make healthy hooks look broken. */
async function testedWorkspace(method: Method, site: Site): Promise<Workspace> {
  const workspace = await method.open();
  try {
    const { exitCode, stderr, startError } = await workspace.run({
      program: "/bin/sh",
      args: ["-c", "exit 0"],
      cwd: workspace.inward(site.project),
      env: {},
      input: "",
      timeoutMs: SELF_TEST_TIMEOUT_MS,
    });
    if (exitCode !== 0) throw new Error(startError ?? stderr.split("\n")[0]);
    return workspace;
  } catch (error) {
    await workspace.dispose();
    throw error;
  }
}
