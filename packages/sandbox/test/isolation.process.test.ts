import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createPlace } from "../../../test/support/place.ts";
import { chooseIsolation } from "../src/choose.ts";
import { copyEnvironment } from "../src/copy/environment.ts";
import type { Site, Workspace } from "../src/isolation/workspace.ts";
import { lockedFlags, parseMountPoints } from "../src/namespaces/mount-points.ts";
import { buildSandboxRoot } from "../src/namespaces/root.ts";
import { sh, siteOf } from "./support.ts";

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

const CREDENTIALS = { ".ssh/id_ed25519": "key", ".claude/.credentials.json": "token", "dotfiles/netrc": "login" };
const READ_CREDENTIALS = "cat ~/.ssh/id_ed25519 ~/.claude/.credentials.json ~/.netrc ~/dotfiles/netrc link ~/notes";

test.for([
  ["auto", false, "notes"],
  ["copy", false, "notes"],
  ["auto", true, "keytokenloginloginkeynotes"],
] as const)("with %s isolation and trusted=%s, a hook reads %s in the home", async ([mode, trusted, seen]) => {
  const place = createPlace({ home: { ...CREDENTIALS, notes: "notes" } });
  place.sh("ln -s ~/dotfiles/netrc ~/.netrc; ln -s ~/.ssh/id_ed25519 link");
  const files = [...Object.keys(CREDENTIALS), "notes"].map((name) => join(place.home, name));
  const site = siteOf(place, { trusted, files });
  expect((await sh(await open(site, mode), site, READ_CREDENTIALS)).stdout).toBe(seen);
  expect(place.sh(READ_CREDENTIALS)).toBe("keytokenloginloginkeynotes");
});

test.for(["git stash -q", "git reset -q --hard", "git checkout -q ."])(
  "in a copy, `%s` doesn't bring back a path of the real project",
  async (undo) => {
    const place = createPlace();
    place.write({ "lib/where.txt": place.cwd });
    place.sh("git init -q && git add -A && git commit -qm start");
    const site = siteOf(place);
    const workspace = await open(site, "copy");
    const { stdout } = await sh(workspace, site, `git status --short; ${undo}; cat lib/where.txt`);
    expect(stdout).toBe(workspace.inward(place.cwd));
  },
);

test.for(["auto", "copy"] as const)(
  "with %s isolation, git's locks on the real repository hold nothing up",
  async (mode) => {
    const place = createPlace({ git: true });
    place.sh("touch .git/index.lock .git/HEAD.lock .git/refs/heads/work.lock");
    const site = siteOf(place);
    expect((await sh(await open(site, mode), site, "git commit -qm more --allow-empty")).exitCode).toBe(0);
    expect(existsSync(join(place.cwd, ".git/index.lock"))).toBe(true);
  },
);
