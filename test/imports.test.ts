import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { packages, type WorkspacePackage } from "./support/workspace.ts";

/** What each package may import besides `files`. A package may name only those above it, so there can be no cycle. */
const LAYERS: Record<string, string[]> = {
  files: [],
  shell: [],
  toolchain: ["shell"],
  patterns: ["shell"],
  "host-kit": [],
  permissions: ["host-kit", "shell"],
  hosts: ["host-kit", "permissions", "shell"],
  config: ["hosts", "patterns"],
  findings: ["config", "hosts"],
  syntax: [],
  scripts: ["syntax", "toolchain", "config", "hosts", "shell"],
  reading: ["scripts", "toolchain", "config", "hosts"],
  scanner: ["findings", "reading", "scripts", "toolchain", "config", "hosts", "shell"],
  sandbox: ["toolchain", "config", "hosts", "shell"],
  verify: ["sandbox", "config", "hosts"],
  canaries: ["type sandbox", "type scanner", "config", "hosts"],
  launch: ["canaries", "type scripts", "syntax", "scanner", "toolchain", "sandbox", "config", "hosts"],
  search: [
    "launch",
    "canaries",
    "type findings",
    "scripts",
    "scanner",
    "sandbox",
    "config",
    "hosts",
    "shell",
    "toolchain",
  ],
  prober: [
    "canaries",
    "launch",
    "search",
    "findings",
    "toolchain",
    "scanner",
    "sandbox",
    "verify",
    "config",
    "hosts",
    "shell",
  ],
  ledger: [],
  "stop-gate": ["toolchain", "ledger", "shell"],
  guard: ["findings", "toolchain", "ledger", "patterns", "stop-gate", "config", "hosts", "scanner", "shell"],
  report: ["type findings", "type prober", "type guard"],
  cli: [
    "shell",
    "sandbox",
    "hosts",
    "config",
    "findings",
    "scanner",
    "prober",
    "ledger",
    "patterns",
    "stop-gate",
    "guard",
    "report",
  ],
};

const transpiled = (source: string) =>
  ts.transpile(source, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext, verbatimModuleSyntax: true });

function specifiersIn(source: string): string[] {
  return ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
}

function forbiddenImports({ name, dir, manifest }: WorkspacePackage, file: string, source: string): string[] {
  const allowed = ["files", ...(LAYERS[name] ?? [])];
  const declared = manifest.exports ? manifest.dependencies : manifest.devDependencies;
  return specifiersIn(source).filter((specifier) => {
    if (specifier.startsWith(".")) return relative(dir, resolve(dirname(file), specifier)).startsWith("..");
    const sibling = /^@canarygate\/([^/]+)/.exec(specifier)?.[1];
    if (!sibling) return false;
    if (!declared?.[`@canarygate/${sibling}`]) return true;
    if (allowed.includes(sibling)) return false;
    return !allowed.includes(`type ${sibling}`) || specifiersIn(transpiled(source)).includes(specifier);
  });
}

test("the layers cover every package and lead one way", () => {
  const names = Object.keys(LAYERS);
  expect(names.toSorted()).toEqual(packages.map(({ name }) => name).sort());
  for (const [index, allowed] of Object.values(LAYERS).entries()) {
    expect(names.slice(0, index)).toEqual(expect.arrayContaining(allowed.map((name) => name.replace("type ", ""))));
  }
});

/** Each source file of a package, by its path below `src`, with its text. */
function sourcesOf({ dir }: WorkspacePackage): Array<[file: string, source: string]> {
  const files = readdirSync(join(dir, "src"), { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  return files.map((file) => [file, readFileSync(join(dir, "src", file), "utf8")]);
}

/** The folders that import themselves by way of others. A file at the top of `src` counts as a folder of its own. */
function foldersInCycles(sources: ReadonlyArray<[file: string, source: string]>): string[] {
  const folderOf = (file: string) => (dirname(file) === "." ? file : dirname(file));
  const imports = new Map<string, Set<string>>();
  for (const [file, source] of sources) {
    const targets = specifiersIn(source).filter((specifier) => specifier.startsWith("."));
    const others = targets
      .map((target) => folderOf(join(dirname(file), target)))
      .filter((other) => other !== folderOf(file));
    imports.set(folderOf(file), new Set([...(imports.get(folderOf(file)) ?? []), ...others]));
  }
  const reachesItself = (folder: string) => {
    const reached = new Set(imports.get(folder));
    for (const other of reached) for (const next of imports.get(other) ?? []) reached.add(next);
    return reached.has(folder);
  };
  return [...imports.keys()].filter((folder) => !folder.endsWith(".ts") && reachesItself(folder));
}

describe.each(packages)("$name", (workspacePackage) => {
  const sources = sourcesOf(workspacePackage);

  test("imports only what it may and declares", () => {
    const forbidden = sources.flatMap(([file, source]) =>
      forbiddenImports(workspacePackage, join(workspacePackage.dir, "src", file), source).map(
        (name) => `${file}: ${name}`,
      ),
    );
    expect(forbidden).toEqual([]);
  });

  test("has no folders that import each other", () => expect(foldersInCycles(sources)).toEqual([]));

  test("has at most 6,000 lines", () => {
    expect(sources.reduce((lines, [, source]) => lines + source.split("\n").length - 1, 0)).toBeLessThanOrEqual(6000);
  });
});

test("a cycle of folders is noticed, however long it is", () => {
  const importing = (file: string, target: string): [string, string] => [file, `import "${target}";`];
  const chain = [importing("index.ts", "./a/x.ts"), importing("a/x.ts", "../b/x.ts"), importing("b/x.ts", "../c/x.ts")];
  expect(foldersInCycles(chain)).toEqual([]);
  expect(foldersInCycles([...chain, importing("c/x.ts", "../a/y.ts")])).toEqual(["a", "b", "c"]);
});

test.each([
  ['import type { Finding } from "@canarygate/findings";', 0],
  ['import { matchBaseline } from "@canarygate/findings";', 1],
  ['await import("@canarygate/prober/fix");', 1],
  ['export type { Hook } from "@canarygate/hosts";', 1],
  ['import "../../scanner/src/index.ts";', 1],
])("in the report, %s breaks %d rule(s)", (source, broken) => {
  const report = packages.filter(({ name }) => name === "report");
  expect(report.flatMap((one) => forbiddenImports(one, join(one.dir, "src/x.ts"), source))).toHaveLength(broken);
});
