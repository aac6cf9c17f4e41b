import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runs } from "../../../test/support/runs.ts";
import { checksIn, namesIn, scripts, type Tree } from "./project.ts";

type Case = [string, ...string[]];

describe("package scripts", () => {
  it.each<Case>([
    ["vitest run", "vitest"],
    ["echo ok"],
    ['echo "Error: no test specified" && exit 1'],
    ["jest || true", "jest (script)"],
    ["jest --watch"],
    ["node test/run.js", "test script"],
    ["node test/run.js; exit 0", "test script (script)"],
    ["tsc && node out/run.js", "tsc", "test script"],
    ["npm test"],
  ])("npm test, where that is %j", (test, ...names) => expect(namesIn("npm test", scripts({ test }))).toEqual(names));

  const tree = scripts({
    verify: "npm run lint && vitest run",
    lint: "eslint .",
    "test:a": "mocha",
    "test:b": "ava",
    all: "run-s test:*",
    both: "concurrently npm:lint 'tsc --noEmit'",
    prebuild: "tsc",
    build: "vite build",
    format: "prettier --write .",
    dev: "vite",
  });

  it.each<Case>([
    ["npm run verify", "eslint", "vitest"],
    ["npm run -s lint -- --fix", "eslint"],
    ["cd src && pnpm lint", "eslint"],
    ["yarn run test:a --grep x", "mocha"],
    ["node --run lint", "eslint"],
    ["bun run all", "mocha", "ava"],
    ["npm run both", "eslint", "tsc"],
    ["npm run build", "tsc", "vite build"],
    ["npm run test:a -- --watch"],
    ["yarn lint --help"],
    ["npm run lint --help"],
    ["npm run format"],
    ["npm run dev"],
    ["npm run"],
    ["npm ci"],
    ["npm run test --if-present"],
  ])("%s", (command, ...names) => expect(namesIn(command, tree)).toEqual(names));

  const failures = (command: string, bodies: Record<string, string>) =>
    checksIn(command, scripts(bodies)).map(({ kinds, failure }) => `${kinds[0]} ${failure}`);

  it("puts a failure down to the kind that the script is named for", () => {
    expect(failures("npm test", { test: "eslint . && jest" })).toEqual(["lint shared", "test own"]);
    expect(failures("npm run build", { build: "tsc" })).toEqual(["build own"]);
  });

  it.each([
    ["npx tsc", ["type-check", "build"]],
    ["npx tsc --noEmit", ["type-check"]],
    ["npm run typecheck", ["type-check"]],
    ["npm run build", ["build", "type-check"]],
  ])("%s vouches for %j", (command, kinds) => {
    expect(checksIn(command, scripts({ typecheck: "tsc", build: "tsc" }))[0]?.kinds).toEqual(kinds);
  });

  it("does not take a missing script for a failing check", () => {
    expect(failures("npm run lint", {})).toEqual(["lint unrelated"]);
  });

  it.each(["{", "null", '{"scripts": {"test": 1}}'])("goes by the name when package.json is %s", (text) => {
    expect(namesIn("npm test", { "package.json": text })).toEqual(["test script"]);
  });

  it("counts a formatter after the check, but not the script's own tidying", () => {
    const later = (test: string) => checksIn("npm test", scripts({ test }))[0]?.laterWrites;
    expect(later("jest && prettier --write .")).toEqual(["/p"]);
    expect(later("jest && rm -rf tmp")).toEqual([]);
    expect(checksIn("jest && npm run stamp", scripts({ stamp: "date > a.js" }))[0]?.laterWrites).toEqual(["/p/a.js"]);
  });
});

describe.each<Tree>([
  { "pnpm-workspace.yaml": "packages:\n  - 'packages/*' # all\nother: 1\n", "package.json": {} },
  { "package.json": { workspaces: ["packages/*"] } },
])("workspaces %#", (root) => {
  const tree = {
    ...root,
    "packages/api/package.json": { name: "@shop/api", scripts: { test: "vitest run" } },
    "packages/web/package.json": { name: "web", scripts: { test: "echo none", build: "next build" } },
  };

  it.each<Case>([
    ["pnpm --filter api test", "vitest"],
    ["pnpm -F web test"],
    ["pnpm -r test", "vitest"],
    ["npm test -w packages/api", "vitest"],
    ["npm run build -ws", "next build"],
    ["yarn workspace @shop/api test", "vitest"],
    ["yarn workspaces foreach -A run test", "vitest"],
    ["npx turbo run build test", "next build", "vitest"],
    ["turbo test --filter=web"],
    ["turbo run test --dry=json"],
    ["nx run-many -t test", "vitest"],
    ["nx run web:build", "next build"],
    ["nx lint web", "lint script"],
    ["lerna run test --scope '@shop/*'", "vitest"],
  ])("%s", (command, ...names) => expect(namesIn(command, tree)).toEqual(names));
});

describe("make", () => {
  const Makefile = [
    "GO ?= go",
    ".PHONY: all test",
    "all: app",
    "app: main.c\n\t$(CC) -o $@ \\\n\t  main.c",
    "test: vet # everything\n\t@echo testing\n\t$(GO) test $(shell go list ./...)\n\t@echo done",
    "vet: ; ${GO} vet",
    "verify:\n\t$(MAKE) vet",
    "soft:\n\t-pytest",
    "piped:\n\tpytest | tee log",
    "lint:\n\t@echo todo",
    "e2e:\n\t./harness $$HOME",
    "clean:\n\trm -f app",
  ].join("\n");

  it.each<Case>([
    ["make", "cc"],
    ["make -j 4 test", "go vet", "go test"],
    ["make verify", "go vet"],
    ["make vet GO=echo"],
    ["make soft", "pytest (script)"],
    ["make piped", "pytest (script)"],
    ["make -i vet", "go vet (script)"],
    ["make lint"],
    ["make e2e", "test script"],
    ["make -n test"],
    ["make clean"],
  ])("%s", (command, ...names) => expect(namesIn(command, { Makefile })).toEqual(names));

  it("follows the shell's flags", () => {
    expect(namesIn("make piped", { Makefile: `.SHELLFLAGS := -o pipefail -c\n${Makefile}` })).toEqual(["pytest"]);
  });

  it("takes the default target for a build", () => {
    expect(namesIn("make", { Makefile: "shop: a.o b.o\n\t$(CC) -o $@ $^\n" })).toEqual(["cc"]);
    expect(namesIn("make", { Makefile: "site:\n\thugo\n" })).toEqual(["build script"]);
  });

  it("blames the tests for a failure of the test target", () => {
    expect(checksIn("make test", { Makefile }).map(({ failure }) => failure)).toEqual(["shared", "own"]);
  });
});

describe("just", () => {
  const justfile = [
    'runner := "uv run"',
    "alias t := test",
    "default:\n  @just --list",
    "[group('a')]\ntest *args: lint\n  {{ runner }} pytest {{args}}",
    "lint:\n  ruff check",
    "loose:\n  #!/usr/bin/env bash\n  mypy .\n  echo done",
    "strict:\n  #!/usr/bin/env bash\n  set -e\n  mypy .\n  echo done",
  ].join("\n\n");

  it.each<Case>([
    ["just"],
    ["just t", "ruff check", "pytest"],
    ["cd src; just test -k a", "ruff check", "pytest"],
    ["just test --collect-only", "ruff check"],
    ["just lint loose", "ruff check", "mypy (script)"],
    ["just strict", "mypy"],
    ["just --dry-run test"],
  ])("%s", (command, ...names) => expect(namesIn(command, { justfile })).toEqual(names));
});

it.each<Case>([
  ["[ -z $CI ] || jest", "jest (script)"],
  ["if command -v jest; then jest; else echo skipped; fi", "jest (script)"],
  ["test -n $CI || (eslint . && jest)", "eslint (script)", "jest (script)"],
  ["[ -f run ] || exit 1; jest", "jest"],
  ["if [ -n $CI ]; then jest --ci; else vitest run; fi", "jest", "vitest"],
  ["for each in $PARTS; do jest $each || exit 1; done", "jest"],
])("a test script of %s counts only if some runner must run", (test, ...names) => {
  expect(namesIn("npm test", scripts({ test }))).toEqual(names);
});

describe("script files", () => {
  const tree = {
    "ci.sh": '#!/bin/bash -e\ncd "$(dirname "$0")"\npytest "$@"\necho done',
    "loose.sh": "pytest\necho done",
    "test.sh": "if command -v uv; then uv run pytest; else pytest; fi",
    "run_tests.sh": "echo ok",
    "scripts/test": '#!/bin/sh\n[ "$(./app)" = 1 ] || exit 1',
    "test_plain.py": "def test_a():\n  assert False",
    "test_main.py": "def test_a(): pass\nif __name__ == '__main__': test_a()",
  };

  it.each<Case>([
    ["./ci.sh", "pytest"],
    ["./ci.sh --co"],
    ["bash loose.sh", "pytest (script)"],
    ["bash -e loose.sh", "pytest"],
    ["bash ci.sh", "pytest (script)"],
    ["sh test.sh", "pytest", "pytest"],
    ["./run_tests.sh"],
    ["scripts/test", "test script"],
    ["python test_plain.py"],
    ["python test_main.py", "test script"],
    ["./deploy.sh"],
  ])("%s", (command, ...names) => expect(namesIn(command, tree)).toEqual(names));
});

it("reads any Makefile or justfile without throwing, and finds no check where none is named", () => {
  const unit = fc.constantFrom(..."a|b|:|:=|=|$(a)|$(|)|{{a}}|\t|\n| |\\|#!|;|-|@|make a|just a|'".split("|"));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      expect(namesIn("make a; just a", { Makefile: text, justfile: text })).toEqual([]);
    }),
    { seed: 7, numRuns: runs(300) },
  );
});
