import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { packages, type WorkspacePackage } from "./support/workspace.ts";

/** What each package may import besides `files`. A package may name only those above it, so there can be no cycle. */
const LAYERS: Record<string, string[]> = {
  files: [],
  shell: [],
  toolchain: ["shell"],
  patterns: ["shell"],
  permissions: ["shell"],
  hosts: ["permissions", "shell"],
  config: ["hosts", "patterns"],
  findings: ["config", "hosts"],
  scripts: ["toolchain", "config", "hosts", "shell"],
  reading: ["scripts", "config", "hosts"],
  scanner: ["type permissions", "findings", "reading", "scripts", "config", "hosts", "shell"],
  sandbox: ["toolchain", "config", "hosts", "shell"],
  verify: ["sandbox", "config", "hosts"],
  prober: ["findings", "scripts", "toolchain", "scanner", "sandbox", "verify", "config", "hosts", "shell"],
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

test.each(packages)("$name imports only what it may and declares", (workspacePackage) => {
  const src = join(workspacePackage.dir, "src");
  const files = readdirSync(src, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const forbidden = files.flatMap((file) => {
    const path = join(src, file);
    return forbiddenImports(workspacePackage, path, readFileSync(path, "utf8")).map((name) => `${file}: ${name}`);
  });
  expect(forbidden).toEqual([]);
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
