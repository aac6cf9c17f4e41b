import { relative, resolve } from "node:path";
import { isWithin, realPath } from "@canarygate/files";
import type { Host } from "@canarygate/hosts";
import { type HostWorkspace, type ToolCall, Unplayable } from "@canarygate/verify";
import type { HostRunner } from "./host-runner.ts";

// A hook that follows a call fires only if the call runs to its end. This file says when that is safe.

/** The files that a call reads or changes, as it names them. Empty for any other call. */
function filesOf({ tool: name, input }: ToolCall, host: Host): string[] {
  const tool = host.tool(name);
  if (!tool || !["write", "edit", "read"].includes(tool.kind)) return [];
  const subject = String(input[tool.fields?.[0] ?? ""] ?? "");
  if (!tool.canDelete) return [subject];
  return [...subject.matchAll(/^\s*\*\*\* (?:\w+ File|Move to): (.+)$/gm)].map(([, path = ""]) => path.trim());
}

/** A command may end only in a shell that runs nothing. A file tool may only touch an ordinary file of the sandbox's project. */
export function assertMayFinish(call: ToolCall, { host, driver, harness, hookFiles }: HostRunner): void {
  if (driver.holdsBehindPrompt?.includes(call.tool)) return;
  const files = filesOf(call, host);
  if (files.length === 0)
    throw new Unplayable(`${call.tool} would have to run for the hook after it to fire, and it may not`);
  if (!harness.isolation.confines)
    throw new Unplayable(`${call.tool} would have to run, which it may only in a sandbox`);
  const project = realPath(harness.site.project);
  for (const file of files) {
    const path = realPath(resolve(harness.startDir, file));
    // Settings and git's hooks lie in dot folders. What is written there, or into a hook, could be run.
    const isOrdinary = !/(?:^|[\\/])\.[^\\/]*[\\/]/.test(relative(project, path)) && !hookFiles.includes(path);
    if (file.startsWith("~") || !isWithin(project, path) || !isOrdinary) {
      throw new Unplayable(`${call.tool} would have to touch ${file}, which is no ordinary file of the project`);
    }
  }
}

/** The file that a call is to create. Some hosts create one only where its folder exists and it doesn't. */
export async function clearTheWay(call: ToolCall, workspace: HostWorkspace): Promise<string | undefined> {
  const tool = workspace.host.tool(call.tool);
  const [file] = tool?.kind === "write" && !tool.canDelete ? filesOf(call, workspace.host) : [];
  if (file === undefined) return undefined;
  const path = resolve(workspace.world.cwd, file);
  for (const text of ["", null]) await workspace.write(path, text);
  return path;
}
