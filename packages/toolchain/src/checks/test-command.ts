import { posix } from "node:path";
import type { ProjectReader } from "../model/check.ts";
import { cachedReader, readFirst, upwards, withSlashes } from "../model/files.ts";
import { JUSTFILE_NAMES } from "../scripts/just.ts";
import { MAKEFILE_NAMES } from "../scripts/make.ts";
import { readPackage } from "../scripts/packages.ts";
import { findChecks } from "./find-checks.ts";

type Reader = Required<ProjectReader>;
type ByFile = [file: string, value: string][];

const PACKAGE_MANAGERS: ByFile = [
  ["pnpm-lock.yaml", "pnpm"],
  ["pnpm-workspace.yaml", "pnpm"],
  ["yarn.lock", "yarn"],
  ["bun.lock", "bun"],
  ["bun.lockb", "bun"],
  ["package-lock.json", "npm"],
];
const PYTHON_MANAGERS: ByFile = [
  ["uv.lock", "uv"],
  ["poetry.lock", "poetry"],
  ["pdm.lock", "pdm"],
  ["Pipfile", "pipenv"],
];
const NATIVE_COMMANDS: ByFile = [
  ["Cargo.toml", "cargo test"],
  ["go.mod", "go test ./..."],
];
const OTHER_COMMANDS: ByFile = [
  ["gradlew", "./gradlew test"],
  ["mvnw", "./mvnw test"],
  ["pom.xml", "mvn test"],
  ["build.gradle", "gradle test"],
  ["build.gradle.kts", "gradle test"],
  ["mix.exs", "mix test"],
  ["Package.swift", "swift test"],
  [".rspec", "bundle exec rspec"],
];

/** The command that runs the tests of the project in `folder`. It never names a script whose passing would not count. */
export function findTestCommand(folder: string, reader: ProjectReader): string | undefined {
  return findTestCommands(folder, reader)[0];
}

/** All such commands, the likeliest first. A folder may hold projects in several languages. */
export function findTestCommands(folder: string, reader: ProjectReader): string[] {
  const files = cachedReader(reader);
  const cwd = withSlashes(folder);
  const counts = (command: string) =>
    findChecks(command, { cwd, files }).some(
      ({ kinds, zeroProvesSuccess, failure }) => kinds.includes("test") && zeroProvesSuccess && failure !== "unrelated",
    );
  const justfile = readFirst(files, cwd, JUSTFILE_NAMES) ?? "";
  const makefile = readFirst(files, cwd, MAKEFILE_NAMES) ?? "";
  const scripts = [
    ...packageScripts(cwd, files),
    ...(/^(@|alias )?test[ :]/m.test(justfile) ? ["just test"] : []),
    ...["test", "tests", "check"]
      .filter((goal) => new RegExp(`^${goal} *:`, "m").test(makefile))
      .map((goal) => `make ${goal}`),
  ];
  const others = [pick(NATIVE_COMMANDS, cwd, files), pythonCommand(cwd, files), pick(OTHER_COMMANDS, cwd, files)];
  return [scripts.find(counts), ...others].filter((command) => command !== undefined);
}

function pick(table: ByFile, folder: string, files: Reader): string | undefined {
  return table.find(([file]) => files.exists(posix.join(folder, file)))?.[1];
}

function packageScripts(folder: string, files: Reader): string[] {
  const scripts = readPackage(folder, files)?.scripts;
  const names = ["test", "test:ci", "test:unit", "test:run"].filter((name) => scripts?.has(name));
  const manager = names.length > 0 ? packageManager(folder, files) : "";
  // `bun test` is Bun's own runner, not the script.
  return names.map((name) => (name === "test" && manager !== "bun" ? `${manager} test` : `${manager} run ${name}`));
}

/** A workspace's packages take theirs from a folder above. */
function packageManager(folder: string, files: Reader): string {
  for (const each of upwards(folder)) {
    const declared = /^(npm|pnpm|yarn|bun)@/.exec(readPackage(each, files)?.packageManager ?? "")?.[1];
    const manager = declared ?? pick(PACKAGE_MANAGERS, each, files);
    if (manager) return manager;
  }
  return "npm";
}

function pythonCommand(folder: string, files: Reader): string | undefined {
  const settings = readFirst(files, folder, ["pyproject.toml", "pytest.ini"]);
  if (settings === undefined) return undefined;
  const manager = pick(PYTHON_MANAGERS, folder, files) ?? /^\[tool\.(uv|poetry|pdm)\b/m.exec(settings)?.[1];
  const isDjango = !settings.includes("pytest") && files.exists(posix.join(folder, "manage.py"));
  const command = isDjango ? "python manage.py test" : "pytest";
  return manager ? `${manager} run ${command}` : command;
}
