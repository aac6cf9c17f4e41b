import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { execute } from "../support/cli.ts";
import { createPlace } from "../support/place.ts";
import { packages, ROOT, readRootFile } from "../support/workspace.ts";
import { devTool, npmInstall, pack, tool } from "./tools.ts";

/** The main job, in a new project, with the command that was installed into `bin`. */
function expectWorkingCli(bin: string): void {
  const place = createPlace({ git: true });
  const canarygate = (...args: string[]) =>
    execute(place, ["canarygate", ...args], { env: { PATH: `${bin}:${place.env.PATH}` } });

  expect(canarygate("init")).toMatchObject({ code: 0 });
  const run = canarygate("run", "--format", "json");
  expect(run.code, run.stderr).toBe(1);
  expect(JSON.parse(run.stdout).hooks).toMatchObject([{ status: "alive" }, { status: "dead" }]);
  expect(canarygate("guard", "check")).not.toMatchObject({ code: 0 });
  expect(canarygate("guard", "init", "--claude")).toMatchObject({ code: 0 });
  expect(canarygate("guard", "check")).toMatchObject({ code: 0 });
}

test.each(packages.filter(({ name }) => name === "cli"))("the CLI's tarball installs offline and works", (cli) => {
  const { cwd } = createPlace();
  const tarball = pack(cli, cwd);
  tool(cwd, devTool("publint"), "--strict", tarball);
  npmInstall(cwd, "--offline", "--global", "--prefix", cwd, tarball);

  const installed = (file: string) => readFileSync(join(cwd, "lib/node_modules", cli.manifest.name, file), "utf8");
  expect(installed("LICENSE")).toBe(readRootFile("LICENSE"));
  expect(installed("dist/THIRD-PARTY-NOTICES.txt")).toMatch(/^commander \S+ \(MIT\)\n\n.*MIT License/m);
  expectWorkingCli(join(cwd, "bin"));
});

// It installs what is committed, not the work tree.
test("a git URL installs and works", () => {
  const { cwd } = createPlace({ files: { "package.json": { private: true } } });
  npmInstall(cwd, "--save-dev", `git+${pathToFileURL(ROOT)}`);
  expectWorkingCli(join(cwd, "node_modules/.bin"));
});
