import { describe, expect, it } from "vitest";
import { type CheckKind, checkApplies, couldSee, loosenedKinds } from "../src/index.ts";
import { checksIn, namesIn, project, scripts, type Tree } from "./project.ts";

const MONOREPO: Tree = {
  ...scripts({ lint: "eslint ." }),
  "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
  "packages/core/package.json": { name: "@shop/core" },
  "packages/api/package.json": { name: "@shop/api", dependencies: { "@shop/core": "*" } },
  "packages/web/package.json": { name: "@shop/web", dependencies: { "@shop/api": "*" } },
  "packages/blog/package.json": { name: "@shop/blog" },
  "crates/engine/Cargo.toml": '[package]\nname = "engine"\n',
  "go.mod": "module example.com/shop\n",
  "cart/cart.go": 'import "example.com/shop/tax"',
  "tax/tax.go": 'import "example.com/shop/money"',
  "money/money.go": "",
  "tests/kit/Cargo.toml": '[package]\nname = "kit"\n',
  "crates/tool/Cargo.toml": '[package]\nname = "tool"\n',
};

it.each([
  ["cd packages/web && npx vitest run", "packages/web/a.ts", true],
  ["cd packages/web && npx vitest run", "packages/core/a.ts", true],
  ["cd packages/core && npx vitest run", "packages/web/a.ts", false],
  ["pnpm --filter blog exec vitest run", "packages/api/a.ts", false],
  ["npx vitest run packages/blog/a.test.ts", "packages/api/a.ts", false],
  ["npx tsc -p packages/blog/tsconfig.json", "packages/api/a.ts", false],
  ["cd packages/blog && npx tsc", "tsconfig.base.json", true],
  ["cd packages/blog && npx playwright test", "crates/engine/a.rs", true],
  ["npx tsc", "crates/engine/a.rs", false],
  ["cargo test", "packages/web/a.ts", false],
  ["cargo test -p tool", "crates/engine/a.rs", false],
  ["cargo test -p engine parse", "crates/engine/native.c", true],
  ["cargo test", "crates/engine/schema.sql", true],
  ["npx eslint -c eslint.config.js packages/web", "packages/web/a.ts", true],
  ["npx eslint 'packages/web/**/*.ts'", "packages/api/a.ts", false],
  ["npx eslint packages/web/a.ts", "packages/web/b.ts", false],
  ["npx eslint $(git diff --name-only)", "packages/web/b.ts", true],
  ["go test ./cart", "money/money.go", true],
  ["go test ./tax/...", "cart/cart.go", false],
  ["docker compose run web sh -c 'cd /app && pytest'", "a.py", true],
  ["go build ./...", "cart/cart_test.go", false],
  ["go build ./...", "cart/cart.go", true],
  ["go vet ./...", "cart/cart_test.go", true],
  ["go test -c ./cart", "cart/cart_test.go", true],
  ["cargo build", "crates/engine/tests/api.rs", false],
  ["cargo check -p engine", "crates/engine/tests/common/mod.rs", false],
  ["cargo clippy", "crates/engine/benches/speed.rs", false],
  ["cargo check", "crates/engine/src/tests/mod.rs", true],
  ["cargo check", "tests/kit/src/lib.rs", true],
  ["cargo check --tests", "crates/engine/tests/api.rs", true],
  ["cargo build --all-targets", "crates/engine/tests/api.rs", true],
  ["cargo build --test=api", "crates/engine/tests/api.rs", true],
  ["cargo test --no-run", "crates/engine/tests/api.rs", true],
  ["rtk lint", "a.ts", true],
  ["shellcheck run.sh", "packages/web/a.ts", false],
  ["docker compose exec web pytest /app/tests", "a.py", true],
  ["mise run test", "crates/engine/a.rs", true],
])("`%s` could see %s: %s", (command, file, sees) => {
  const [{ scope } = {}] = checksIn(command, MONOREPO);
  expect(scope && couldSee(scope, `/p/${file}`, { root: "/p", files: project(MONOREPO) })).toBe(sees);
});

it.each<[string, Tree, boolean]>([
  ["index.html", {}, false],
  ["a.js", scripts({ dev: "vite", test: 'echo "Error: no test specified" && exit 1' }), false],
  ["a.js", scripts({ lint: "eslint ." }), true],
  ["data/a.json", scripts({ test: "jest" }), true],
  ["deploy.sh", scripts({ test: "jest" }), false],
  ["tools/a.py", { "go.mod": "", Makefile: "" }, false],
  ["a.py", { "tests/test_a.py": "" }, true],
  ["main.c", { Makefile: "" }, true],
])("a check applies to %s in %j: %s", (file, tree, applies) => {
  expect(checkApplies(`/p/${file}`, { root: "/p", files: project(tree) })).toBe(applies);
});

describe("a commit", () => {
  const base = { ...scripts({ test: "vitest run" }), ".git": "" };
  const husky = { ".git/config": "[core]\n\thooksPath = .husky/_\n", ".husky/_/pre-commit": "#!/bin/sh" };
  const staged = (command: string) => ({
    ...husky,
    ".husky/pre-commit": "npx lint-staged",
    ".lintstagedrc": { "*.js": command },
  });
  const plain = { ".git/hooks/pre-commit": "#!/bin/sh\nnpm test\n" };
  const lefthook =
    "pre-commit:\n  commands:\n    a:\n      run: ruff check {staged_files}\npre-push:\n  commands:\n    b:\n      run: pytest\n";

  it.each<[string, Tree, string[]]>([
    ["git commit -m x", {}, []],
    ["git commit -m -n", plain, ["vitest"]],
    ["git commit -anm x", plain, []],
    ["git -c core.hooksPath=/dev/null commit", plain, []],
    ["git commit", { ...husky, ".husky/pre-commit": "npx tsc\nnpm test" }, ["tsc", "vitest"]],
    ["HUSKY=0 git commit", { ...husky, ".husky/pre-commit": "npm test" }, []],
    ["git commit", staged("eslint"), ["eslint"]],
    ["git commit", staged("prettier --write"), []],
    ["git commit", { ".git/hooks/pre-commit": "#!/bin/sh\nlefthook run", "lefthook.yml": lefthook }, ["ruff check"]],
  ])("`%s` with %j", (command, tree, names) => expect(namesIn(command, { ...base, ...tree })).toEqual(names));
});

const script = (test: string) => JSON.stringify({ scripts: { test } });

it.each<[CheckKind, string, string, string, boolean]>([
  ["test", "pytest.ini", "addopts = -q", "addopts = -q --ignore tests/a.py", true],
  ["test", "pyproject.toml", "fail_under = 90", "fail_under = 60", true],
  ["test", "pyproject.toml", "fail_under = 90", "fail_under = 95", false],
  ["test", "jest.config.js", 'testPathIgnorePatterns: ["a"]', 'testPathIgnorePatterns: ["a", "b"]', true],
  ["test", "package.json", script("vitest run"), script("vitest run || true"), true],
  ["test", "package.json", script("vitest run"), script("vitest run test/a.test.js"), true],
  ["test", "package.json", script("jest"), script("vitest run"), false],
  ["test", "Makefile", "test:\n\tgo test ./...\n", "test:\n\t-go test ./...\n", true],
  ["test", "a.js", "", "/* eslint-disable */", false],
  ["lint", "a.js", "", "// eslint-disable-next-line no-var", false],
  ["lint", "a.py", "", "# ruff: noqa", true],
  ["lint", "eslint.config.js", '"no-var": "error"', '"no-var": "warn"', true],
  ["lint", "ruff.toml", 'ignore = ["E1"]', 'ignore = [\n  "E1",\n  "F401",\n]', true],
  ["type-check", "tsconfig.json", '"strict": true', '"strict": false', true],
  ["type-check", "tsconfig.json", '"lib": []', '"lib": ["dom"]', false],
  ["type-check", "a.ts", "", "// @ts-nocheck", true],
])("a %s check is loosened in %s from %j to %j: %s", (kind, file, before, after, loosens) => {
  const kinds = loosenedKinds({ path: `/p/${file}`, before, after }, [kind], { root: "/p", files: project() });
  expect(kinds).toEqual(loosens ? [kind] : []);
});
