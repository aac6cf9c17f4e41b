import { describe, expect, it } from "vitest";
import { TOOL_TABLES } from "../src/table/match.ts";
import { checksIn, namesIn } from "./project.ts";

const builtIn = TOOL_TABLES.flatMap(({ rewrite: _, ...checks }) => Object.values(checks).flat());

it("has at least 120 built-in checks", () => {
  expect(new Set(builtIn.map(([name]) => name)).size).toBeGreaterThanOrEqual(120);
});

it("reaches every built-in check by its name, and none with --help", () => {
  const plain = builtIn.filter(([, conditions]) => !conditions?.task);
  const commands = plain.map(
    ([name, conditions]) => [name, `${name} ${conditions?.needs?.split(" ")[0] ?? ""}`] as const,
  );
  expect(commands.filter(([name, command]) => !namesIn(command).includes(name))).toEqual([]);
  expect(commands.filter(([, command]) => namesIn(`${command} --help`).length > 0)).toEqual([]);
});

describe("a check, and its twin that is none", () => {
  it.each([
    ["pytest -q -k 'a or b'", "pytest", "pytest --collect-only -q"],
    ["CI=1 .venv/bin/pytest", "pytest", "PYTEST_ADDOPTS=--co pytest"],
    ["python3.12 -W error -m pytest -c x.ini", "pytest", "python3 -m pip install pytest"],
    ["python -m unittest discover", "unittest", "python -c 'import unittest'"],
    ["python manage.py test", "manage.py test", "python manage.py runserver"],
    ["python -m build", "pyproject-build", "python -m venv build"],
    ["uv run --with pytest-cov --frozen pytest", "pytest", "uv run --with pytest python app.py"],
    ["uvx ruff@0.6 check .", "ruff check", "uvx ruff format ."],
    ["poetry run python -m mypy .", "mypy", "poetry add mypy"],
    ["coverage run --source app -m pytest", "pytest", "coverage report"],
    ["conda run -n test pytest", "pytest", "conda run -n pytest python"],
    ["black --check .", "black", "black ."],
    ["tox -e py312", "tox", "tox -e docs"],
    ["tox -e lint", "lint script", "tox list"],
    ["npx -y vitest@latest run", "vitest", "npx vitest --watch"],
    ["npx jest --watchAll=false", "jest", "npx jest --watchAll"],
    ["npx -p typescript tsc --noEmit", "tsc", "npx tsc -v"],
    ["npm exec -- eslint .", "eslint", "npm install eslint"],
    ["pnpm exec playwright test", "playwright test", "pnpm exec playwright install"],
    ["pnpm vitest run", "vitest", "pnpm add -D vitest"],
    ["yarn tsc -b", "tsc", "yarn why tsc"],
    ["bunx @biomejs/biome check", "biome check", "bunx @biomejs/biome format --write"],
    ["bun test", "bun test", "bun install"],
    ["npx cross-env CI=1 nyc -r text mocha", "mocha", "npx nyc report"],
    ["npx prettier --check .", "prettier", "npx prettier --write ."],
    ["node --import tsx --test test/", "node", "node server.js"],
    ["node node_modules/jest/bin/jest.js", "jest", "node node_modules/jest/bin/jest.js --listTests"],
    ["node test/cart.test.js", "test script", "node -e 'require(\"./cart.test.js\")'"],
    ["cargo +nightly --color never test", "cargo test", "cargo test -- --list"],
    ["cargo test -- --nocapture", "cargo test", "cargo test -- --list"],
    ["cargo fmt --all -- --check", "cargo fmt", "cargo fmt --all"],
    ["go test -race -run Cart ./...", "go test", "go test -list . ./..."],
    ["go vet ./...", "go vet", "gofmt -l ."],
    ["g++ -O2 -o app main.cpp", "g++", "g++ --version"],
    ["cmake --build build", "cmake", "cmake -S . -B build"],
    ["clang-format --dry-run -Werror a.c", "clang-format", "clang-format -i a.c"],
    ["./mvnw -q clean test -Dtest=Cart", "mvn test", "mvn test -DskipTests"],
    ["mvn package -Dmaven.test.skip=true", "mvn compile", "mvn dependency:tree -pl test"],
    ["./gradlew :app:testDebugUnitTest", "gradle test", "./gradlew test --dry-run"],
    ["gradle build -x test", "gradle build", "gradle tasks"],
    ["dotnet test --nologo", "dotnet test", "dotnet test --list-tests"],
    ["bundle exec rspec spec/", "rspec", "bundle exec rspec --dry-run"],
    ["bundle exec rake test", "test script", "bundle exec rake db:test:prepare"],
    ["bin/rails test:system", "rails test", "bin/rails server"],
    ["php artisan test", "artisan test", "php artisan migrate"],
    ["composer test", "test script", "composer validate"],
    ["docker compose -f ci.yml run --rm -e A=1 web pytest", "pytest", "docker compose run -d web pytest"],
    ["docker compose exec -T web sh -c 'go test ./...'", "go test", "docker compose logs pytest"],
    ["docker run --rm -v .:/app img npm test", "test script", "docker run --rm img npm test"],
    ["nix develop -c cargo test", "cargo test", "nix develop"],
    ["git diff --name-only | xargs eslint", "eslint", "echo eslint"],
    ["bash -c 'pytest'", "pytest", "git commit -m 'run pytest && npm test' # pytest"],
    ["flake8", "flake8", "flake8 --exit-zero"],
    ["command pytest", "pytest", "command -v pytest; which pytest; /usr/bin/test -d a"],
  ])("%s", (command, name, twin) => {
    expect(namesIn(command)).toEqual([name]);
    expect(namesIn(twin)).toEqual([]);
  });
});

describe("what is known of a check", () => {
  it("names it from the table, and holds the command's words in its scope alone", () => {
    const [{ scope, ...check } = {}] = checksIn("cd api && TOKEN=private pytest -k private");
    expect(check).toMatchObject({ name: "pytest", kinds: ["test"], folder: "/p/api", zeroProvesSuccess: true });
    expect(JSON.stringify(check)).not.toContain("private");
    expect(scope).toMatchObject({ paths: ["/p/api"], names: ["private"] });
  });

  it.each([
    ["cd ../other && pytest", "/other"],
    ["cargo test --manifest-path ../other/Cargo.toml", "/other"],
    ["go -C api test", "/p/api"],
    ["uv --directory api run pytest", "/p/api"],
    ["npm --prefix /other test", "/other"],
    ["make -C /other test", "/other"],
    ["cd $X && npx jest", undefined],
  ])("%s runs in %s", (command, folder) => expect(checksIn(command).map((check) => check.folder)).toEqual([folder]));

  it("takes a Windows folder", () => {
    expect(checksIn("cd api && npx.cmd jest", {}, { cwd: "C:\\p" })).toMatchObject([
      { name: "jest", folder: "C:/p/api" },
    ]);
  });

  it.each([
    ["npx jest | tail", "jest (pipe)"],
    ["npx jest &", "jest (background)"],
    ["uv run sh -c 'pytest || true'", "pytest (or)"],
    ["test -d a || pytest", "pytest (conditional)"],
  ])("%s is masked", (command, name) => expect(namesIn(command)).toEqual([name]));

  it.each<[string, ...string[]]>([
    ["pytest && sed -i s/a/b/ a.py", "/p/a.py"],
    ["pytest && mv a b && echo ok > log", "/p/a", "/p/b", "/p/log"],
    ["pytest && (cd api; black .)", "/p/api"],
    ["pytest && npm run format", "/p"],
    ["pytest && git stash pop", "/p"],
    ['pytest && rm "$X"', "/p"],
    ["sed -i s/a/b/ a.py && pytest > log"],
    ["set -o pipefail; pytest | tee log"],
    ["pytest && git add -A && git commit -m done"],
    ["pytest && black --check ."],
  ])("%s writes later", (command, ...paths) => expect(checksIn(command)[0]?.laterWrites).toEqual(paths));
});

describe("a project's own checks", () => {
  const custom = [
    { command: "./tools/gate --all", kind: "test" },
    { command: "make verify-*", kind: "lint" },
    { command: `x ${"*a".repeat(40)}b`, kind: "lint" },
  ] as const;

  it.each<[string, ...string[]]>([
    ["timeout 9 tools/gate --all -v", "custom check 1"],
    ["./tools/gate --all | tail", "custom check 1 (pipe)"],
    ["./tools/gate --allow"],
    ["./tools/gate --all --help"],
    ["echo ./tools/gate --all"],
    ["make verify-docs", "custom check 2"],
    [`x ${"a".repeat(500)}`],
    ["pytest", "pytest"],
  ])("case %#", (command, ...names) => expect(namesIn(command, {}, { custom })).toEqual(names));

  it("can replace the built-in ones, and are still found inside scripts", () => {
    const tree = { "package.json": { scripts: { test: "jest && node run.js && tools/gate --all" } } };
    expect(namesIn("pytest && npm test", tree, { custom, builtIn: false })).toEqual(["custom check 1"]);
  });
});

it.each(["cargo test --no-run", "go test -c ./api", "go test -run '^$' ./..."])("`%s` only builds", (command) => {
  expect(checksIn(command).map(({ kinds }) => kinds[0])).toEqual(["build"]);
});
