import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createPlace, type Place } from "../../../test/support/place.ts";
import { chooseIsolation } from "../src/isolation/choose.ts";
import { copyOpener } from "../src/isolation/copy.ts";
import { copyEnvironment } from "../src/isolation/copy-environment.ts";
import { findFence } from "../src/isolation/fence.ts";
import { lockedFlags, parseMountPoints } from "../src/isolation/mount-points.ts";
import { buildSandboxRoot } from "../src/isolation/sandbox-root.ts";
import type { Site, Workspace } from "../src/isolation/workspace.ts";

const siteOf = ({ cwd, home, env }: Place, more: Partial<Site> = {}): Site => ({
  project: cwd,
  home,
  env,
  platform: process.platform,
  files: [],
  packages: [],
  ...more,
});
const sh = (workspace: Workspace, site: Site, script: string) =>
  workspace.run({
    program: "/bin/sh",
    args: ["-c", script],
    cwd: workspace.inward(site.project),
    env: workspace.env,
    input: "",
    timeoutMs: 60_000,
  });

async function open(site: Site, mode: "auto" | "copy"): Promise<Workspace> {
  const isolation = await chooseIsolation(site, mode);
  onTestFinished(() => isolation.dispose());
  return isolation.open();
}

test.for(["auto", "copy"] as const)("with %s isolation, a path may hold any character", async (mode) => {
  const site = siteOf(createPlace({ folder: "caf\u00e9, 'a:b' \\040 $x", files: { "a.txt": "one" } }));
  const workspace = await open(site, mode);
  await workspace.write([{ path: join(site.project, "new/b.txt"), text: "it's two" }]);
  expect((await sh(workspace, site, "cat a.txt new/b.txt")).stdout).toBe("oneit's two");
  expect(readdirSync(site.project)).toEqual(["a.txt"]);
});

test.for(["auto", "copy"] as const)(
  "with %s isolation, no symlink that a hook leaves leads our writes out",
  async (mode) => {
    const outside = createPlace({ files: { kept: "kept" } }).cwd;
    const site = siteOf(createPlace());
    const workspace = await open(site, mode);
    await sh(
      workspace,
      site,
      `ln -s '${outside}' folder; ln -s '${outside}/kept' file; ln -s '${outside}/new' dangling`,
    );
    await workspace.write(
      ["folder/x", "file", "dangling"].map((path) => ({ path: join(site.project, path), text: "changed" })),
    );
    expect([readdirSync(outside), readFileSync(join(outside, "kept"), "utf8")]).toEqual([["kept"], "kept"]);
  },
);

test("a folder with mounts below it is taken apart, and a remote mount stays out", () => {
  const place = createPlace({ home: { "code/a": "", "cloud/b": "", "disks/usb/c": "" } });
  const mountinfo = [
    `1 0 0:1 / ${place.home}/cloud rw - fuse.rclone x rw`,
    `2 0 0:2 / ${place.home}/disks/usb rw - ext4 x rw`,
  ].join("\n");
  const skeleton = join(place.systemRoot, "skeleton");
  const overlays = buildSandboxRoot(skeleton, siteOf(place), parseMountPoints(mountinfo));
  expect(overlays.filter((folder) => folder.startsWith(place.home))).toEqual([
    join(place.home, "code"),
    join(place.home, "disks/usb"),
  ]);
  expect(existsSync(join(skeleton, place.home, ".gitconfig"))).toBe(true);
});

test("bubblewrap around a copy holds back writes to the real project", async ({ skip }) => {
  const place = createPlace({ files: { "a.txt": "one" } });
  const site = siteOf(place);
  mkdirSync(place.systemRoot);
  const fence = findFence(site, place.systemRoot);
  if (!fence && !process.env.CI) skip("bubblewrap is not installed");
  const workspace = await (await copyOpener(site, place.systemRoot, fence))();
  const { stdout } = await sh(workspace, site, `echo two >>a.txt; cat a.txt; echo three >'${place.cwd}/a.txt'`);
  expect([stdout, readFileSync(join(place.cwd, "a.txt"), "utf8")]).toEqual(["onetwo\n", "one"]);
});

test("on macOS, sandbox-exec is started first, and a loader variable only inside it", () => {
  const command = {
    program: "/bin/sh",
    args: ["-c", "true"],
    cwd: "/copy",
    env: { DYLD_INSERT_LIBRARIES: "x.dylib", LANG: "C" },
  };
  const fenced = findFence(siteOf(createPlace(), { platform: "darwin" }), "/scratch")?.around(command, "/copy");
  expect(fenced).toMatchObject({ program: "/usr/bin/sandbox-exec", env: { LANG: "C" } });
  expect(fenced?.args).toEqual([
    "-D",
    "WRITABLE=/copy",
    "-p",
    expect.stringContaining("(deny network*)"),
    "/usr/bin/env",
    "--",
    "DYLD_INSERT_LIBRARIES=x.dylib",
    "/bin/sh",
    "-c",
    "true",
  ]);
});

test("on Windows there is only a copy, whose profile and temporary folder are its own", async () => {
  const site = siteOf(createPlace(), { platform: "win32" });
  await expect(chooseIsolation(site, "sandbox")).rejects.toThrow("No sandbox works on this machine");
  const env = copyEnvironment(
    { ...site, env: { XDG_STATE_HOME: "/state", GIT_DIR: "/repo" } },
    (text) => text.replace(site.home, "/copy"),
    "/t",
  );
  expect([env.USERPROFILE, env.TEMP, env.XDG_STATE_HOME, env.GIT_DIR]).toEqual(["/copy", "/t", undefined, undefined]);
});

test("a read-only bind repeats the flags of the innermost mount", () => {
  const mounts = parseMountPoints(
    [
      "1 0 0:1 / / rw,relatime - ext4 x rw",
      "2 1 0:2 / /my\\040tmp rw,nosuid,noatime - tmpfs x rw",
      "3 1 0:3 / /srv rw - xfs x rw",
    ].join("\n"),
  );
  expect(["/tmp/a", "/my tmp/a", "/srv/a"].map((folder) => lockedFlags(folder, mounts))).toEqual([
    ["relatime"],
    ["nosuid", "noatime"],
    ["strictatime"],
  ]);
});

test.for(["echo x >a.txt", "rm a.txt", 'touch "$HOME/new"', "touch /tmp/new", "chmod +x a.txt"])(
  "a workspace in which a hook ran `%s` never serves the next",
  async (script) => {
    const site = siteOf(createPlace({ files: { "a.txt": "one" } }));
    const isolation = await chooseIsolation(site);
    onTestFinished(() => isolation.dispose());
    const used = await isolation.open();
    await sh(used, site, script);
    await used.dispose();
    const look = 'cat a.txt; test -x a.txt && echo x; ls "$HOME/new" /tmp/new';
    expect((await sh(await isolation.open(), site, look)).stdout).toBe("one");
  },
);
