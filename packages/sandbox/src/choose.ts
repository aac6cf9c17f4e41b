import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Copies, copiesOf } from "./copy/copy.ts";
import { bubblewrap } from "./fences/bubblewrap.ts";
import type { Fence, FenceRequest } from "./fences/fence.ts";
import { findLandlock, landlock } from "./fences/landlock.ts";
import { seatbelt } from "./fences/seatbelt.ts";
import { hiddenPaths } from "./isolation/credentials.ts";
import { IsolationError } from "./isolation/isolation-error.ts";
import { createScratch, removeTree } from "./isolation/scratch.ts";
import type { Isolation, IsolationMode, Site, Workspace } from "./isolation/workspace.ts";
import { namespaceOpener } from "./namespaces/namespaces.ts";
import { testSandbox } from "./self-test.ts";

interface Method extends Omit<Isolation, "shelf" | "hidden" | "dispose"> {
  sharesLoopback?: boolean;
}

interface Request extends FenceRequest {
  shelf: string;
  copies: Copies;
}

/** Each platform's sandboxes, the best first. */
const SANDBOXES: Partial<Record<NodeJS.Platform, Array<(request: Request) => Promise<Method>>>> = {
  linux: [
    overlays,
    async (request) => fencedCopy(request, bubblewrap(request)),
    async (request) => fencedCopy(request, landlock(request, await findLandlock())),
  ],
  darwin: [async (request) => fencedCopy(request, seatbelt(request))],
};

/** The best isolation that works on this machine, within what `mode` allows. Dispose of it when done. */
export async function chooseIsolation(site: Site, mode: IsolationMode = "auto"): Promise<Isolation> {
  const root = createScratch();
  const shelf = join(root, "shelf");
  mkdirSync(shelf);
  try {
    const hidden = hiddenPaths(site);
    const request = { site, scratch: root, shelf, hidden, copies: copiesOf(site, root, hidden) };
    const { method, spare } = await bestMethod(request, mode);
    const live = new Set(spare);
    return {
      ...method,
      shelf,
      hidden,
      async open() {
        const workspace = spare.pop() ?? (await method.open());
        live.add(workspace);
        const isUntouched = workspace.watch();
        let isReturned = false;
        const dispose = async () => {
          if (isReturned || !live.has(workspace)) return;
          isReturned = true;
          // One that is as good as new serves the next hook, as making another costs as much as a launch.
          if (isUntouched()) spare.push(workspace);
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

async function bestMethod(request: Request, mode: IsolationMode): Promise<{ method: Method; spare: Workspace[] }> {
  const { site } = request;
  const failures: string[] = [];
  for (const candidate of mode === "copy" ? [] : (SANDBOXES[site.platform] ?? [])) {
    try {
      const method = await candidate(request);
      return { method, spare: [await testedWorkspace(method, request)] };
    } catch (error) {
      site.signal?.throwIfAborted();
      failures.push((error as Error).message);
    }
  }
  if (mode === "sandbox") {
    const why = failures.join("; ") || `there is none for ${site.platform}`;
    throw new IsolationError(`No sandbox works on this machine (${why}). Use --isolation copy.`);
  }
  const detail = "a throwaway copy of the project and a throwaway home; the network is not blocked";
  const open = await request.copies();
  return { method: { report: { kind: "copy", detail }, confines: false, whole: false, open }, spare: [] };
}

async function overlays({ site, scratch, shelf, hidden }: Request): Promise<Method> {
  // Only the user's own ids exist in the namespace, and a file with any other can't be written there.
  const { uid, gid } = statSync(site.project);
  if (uid !== process.getuid?.() || gid !== process.getgid?.())
    throw new Error("the project belongs to another user or group");
  const detail = "Linux namespaces: no network, writes thrown away";
  const open = namespaceOpener(site, scratch, shelf, hidden);
  return { report: { kind: "sandbox", detail }, confines: true, whole: true, open };
}

async function fencedCopy({ copies }: Request, fence: Fence): Promise<Method> {
  const confines = fence.network !== "tcp";
  const network = confines ? "no network" : "TCP is not blocked";
  const detail = `${fence.name} around a throwaway copy: ${network}, no writes outside it`;
  const sharesLoopback = fence.network !== "none";
  return { report: { kind: "sandbox", detail }, confines, whole: false, sharesLoopback, open: await copies(fence) };
}

async function testedWorkspace(method: Method, { site, shelf }: Request): Promise<Workspace> {
  const workspace = await method.open();
  try {
    const cwd = workspace.inward(site.project);
    await testSandbox(workspace, { cwd, outside: shelf, offline: !method.sharesLoopback });
    return workspace;
  } catch (error) {
    await workspace.dispose();
    throw error;
  }
}
