import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { execute } from "./support/cli.ts";
import { createPlace } from "./support/place.ts";
import { missingOutput, readmeExamples } from "./support/readme.ts";
import { libraries, packages, ROOT } from "./support/workspace.ts";

/** Runs code against the built libraries. It lies beside the project, which stays empty. */
function runExample(code: string) {
  const place = createPlace();
  const outside = dirname(place.cwd);
  mkdirSync(join(outside, "node_modules/@canarygate"), { recursive: true });
  for (const { dir, manifest } of libraries) symlinkSync(dir, join(outside, "node_modules", manifest.name), "junction");
  writeFileSync(
    join(outside, "example.mjs"),
    ts.transpile(code, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ESNext }),
  );
  return execute(place, [process.execPath, join(outside, "example.mjs")]);
}

test.each(libraries)("the examples in the README of $name run", ({ dir }) => {
  const examples = readmeExamples(dir);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    const { code, stdout, stderr } = runExample(example.code);
    expect(code, stderr).toBe(0);
    expect(missingOutput(example, stdout), `it printed:\n${stdout}`).toEqual([]);
  }
});

/** The errors that a strict TypeScript gives for each of these files, against the packages' source. */
function typeErrors(files: ReadonlyMap<string, string>): string[] {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  // Most users don't turn this option on, and with it every example would be full of `?.`.
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, ROOT).options, noUncheckedIndexedAccess: false };
  const host = { ...ts.createCompilerHost(options) };
  const { getSourceFile } = host;
  host.getSourceFile = (name, version) =>
    files.has(name) ? ts.createSourceFile(name, `${files.get(name)}export {};`, version) : getSourceFile(name, version);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()].flatMap((name) => {
    const file = program.getSourceFile(name);
    const errors = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    return errors.map((error) => ts.formatDiagnostic(error, host).trim());
  });
}

test("the examples in every README compile, and a wrong one wouldn't", () => {
  const examples = [ROOT, ...packages.map(({ dir }) => dir)].flatMap((dir) =>
    readmeExamples(dir).map(({ code }, index) => [join(dir, `README-example-${index + 1}.ts`), code] as const),
  );
  const wrong = [join(ROOT, "wrong.ts"), 'import { scan } from "@canarygate/scanner";\nscan({ cwd: 1 });\n'] as const;
  expect(typeErrors(new Map([...examples, wrong]))).toEqual([expect.stringMatching(/^wrong\.ts\(2,/)]);
});

test("output that is wrong or out of order is noticed", () => {
  const example = { code: "", prints: ["1", "2"] };
  expect(["1\nx\n2\n", "2\n1\n", "10\n2\n"].map((stdout) => missingOutput(example, stdout))).toEqual([
    [],
    ["2"],
    ["1", "2"],
  ]);
});
