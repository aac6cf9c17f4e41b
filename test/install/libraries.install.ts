import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { execute } from "../support/cli.ts";
import { createPlace } from "../support/place.ts";
import { libraries, ROOT, readRootFile } from "../support/workspace.ts";
import { devTool, npmInstall, pack, tool } from "./tools.ts";

const tarballs: Record<string, string> = {};
let folder = "";

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "canarygate-tarballs-"));
  for (const library of libraries) tarballs[library.manifest.name] = pack(library, folder);
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

const compilerOptions = {
  strict: true,
  noEmit: true,
  module: "nodenext",
  target: "es2023",
  lib: ["es2023"],
  typeRoots: [join(ROOT, "node_modules/@types")],
  types: ["node"],
};

describe.each(libraries)("$name", ({ manifest }) => {
  const tarball = () => tarballs[manifest.name] ?? "";

  test("passes publint and attw", () => {
    expect(tool(folder, devTool("publint"), "--strict", tarball())).toContain("All good!");
    const { analysis } = JSON.parse(
      tool(folder, devTool("attw"), tarball(), "--profile", "esm-only", "--format", "json"),
    );
    expect(analysis.types).toEqual({ kind: "included" });
  });

  test("installs alone into an empty project, with types and the licence", () => {
    const modules = Object.keys(manifest.exports ?? {}).filter((path) => !path.endsWith(".json"));
    const entries = modules.map((path) => posix.join(manifest.name, path));
    const source = entries.map((entry, index) => `export * as entry${index} from "${entry}";\n`).join("");
    // The overrides stand in for a registry: only the siblings that it declares get installed.
    const overrides = Object.fromEntries(Object.entries(tarballs).map(([name, file]) => [name, `file:${file}`]));
    const place = createPlace({
      files: {
        "package.json": { private: true, dependencies: { [manifest.name]: `file:${tarball()}` }, overrides },
        "tsconfig.json": { compilerOptions, files: ["typed.mts"] },
        "typed.mts": source,
        "plain.mjs": source,
      },
    });
    npmInstall(place.cwd);

    expect(execute(place, [process.execPath, "plain.mjs"])).toEqual({ code: 0, stdout: "", stderr: "" });
    expect(tool(place.cwd, devTool("tsc"))).toBe("");
    expect(readFileSync(join(place.cwd, "node_modules", manifest.name, "LICENSE"), "utf8")).toBe(
      readRootFile("LICENSE"),
    );
  });
});
