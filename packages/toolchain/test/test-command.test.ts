import { expect, it } from "vitest";
import { findTestCommand } from "../src/index.ts";
import { project, scripts, type Tree } from "./project.ts";

const node = scripts({ test: "vitest run" });

it.each<[string | undefined, Tree]>([
  ["npm test", node],
  ["pnpm test", { ...node, "pnpm-lock.yaml": "" }],
  ["yarn test", { ...node, "yarn.lock": "" }],
  ["bun run test", { ...node, "bun.lock": "" }],
  ["pnpm test", { "package.json": { packageManager: "pnpm@9.0.0", scripts: { test: "jest" } }, "yarn.lock": "" }],
  ["npm run test:ci", scripts({ test: "jest --watch", "test:ci": "jest" })],
  [undefined, scripts({ test: 'echo "Error: no test specified" && exit 1' })],
  ["cargo test", { ...scripts({ test: "jest || true" }), "Cargo.toml": "" }],
  ["just test", { justfile: "test:\n  cargo test", "Cargo.toml": "" }],
  ["cargo test", { justfile: "build:\n  cargo build", "Cargo.toml": "" }],
  ["make test", { Makefile: "test:\n\tgo test ./...", "go.mod": "" }],
  ["make check", { Makefile: "include a.mk\ncheck:\n\tgo test ./...", "go.mod": "" }],
  ["go test ./...", { Makefile: "clean:\n\trm a", "go.mod": "" }],
  ["pytest", { "pyproject.toml": "[project]" }],
  ["uv run pytest", { "pyproject.toml": "", "uv.lock": "" }],
  ["poetry run pytest", { "pyproject.toml": "[tool.poetry.dependencies]" }],
  ["python manage.py test", { "pyproject.toml": "", "manage.py": "" }],
  ["./gradlew test", { gradlew: "", "build.gradle": "" }],
  [undefined, {}],
])("finds %s in %j", (command, tree) => expect(findTestCommand("/p", project(tree))).toBe(command));

it("takes the package manager from the workspace above", () => {
  const tree = { "pnpm-lock.yaml": "", "api/package.json": { scripts: { test: "jest" } } };
  expect(findTestCommand("/p/api", project(tree))).toBe("pnpm test");
});
