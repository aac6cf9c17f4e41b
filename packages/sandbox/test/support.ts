import type { Place } from "../../../test/support/place.ts";
import type { Site, Workspace } from "../src/isolation/workspace.ts";

export const siteOf = ({ cwd, home, env }: Place, more: Partial<Site> = {}): Site => ({
  project: cwd,
  home,
  env,
  platform: process.platform,
  files: [],
  packages: [],
  ...more,
});
export const sh = (workspace: Workspace, site: Site, script: string) =>
  workspace.run({
    program: "/bin/sh",
    args: ["-c", script],
    cwd: workspace.inward(site.project),
    env: workspace.env,
    input: "",
    timeoutMs: 60_000,
  });
