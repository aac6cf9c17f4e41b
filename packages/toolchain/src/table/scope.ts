import { posix } from "node:path";
import type { Argument } from "@canarygate/shell";
import { type Call, entry, resolvePath } from "../model/call.ts";
import type { CheckKind, CheckScope, ProjectReader } from "../model/check.ts";
import { languageOfFile } from "./languages.ts";

/** How a tool is told to check less than everything. Lists of flags are written between spaces. */
interface Selection {
  /** Flags whose value picks tests by name. */
  names?: string;
  /** Other flags with a value that leave something out. */
  filters?: string;
  /** Flags without a value that leave something out. */
  switches?: string;
  /** Flags whose value is a file or folder to check. */
  paths?: string;
  /** Flags whose value is a project's settings file, or its folder. */
  project?: string;
  /** What an operand that is no path picks out: tests by their `names`, or `files` by a part of theirs. */
  words?: "names" | "files";
  /** Further flags with a value, which select nothing. */
  valued?: string;
}

/** Whatever the tool, what follows one of these is no file to check. */
const VALUED = `-c --config --config-file --configuration --rcfile --reporter --format --output-format -o --output
  --outputFile --out-dir --outDir --outdir --outfile --timeout --max-warnings --ext --cache-location --ignore-path -j --jobs --maxWorkers
  --workers --retries --require --import --loader --preload --target --features --color --tsconfig --bootstrap`;

const JEST: Selection = {
  names: "-t --testNamePattern --test-name-pattern",
  filters: "--project --selectProjects --shard --exclude --testPathIgnorePatterns --testPathPattern --testPathPatterns",
  switches: "--changed --onlyChanged --changedSince related --findRelatedTests",
  paths: "--dir --root --rootDir",
  words: "files",
  valued: "--pool --environment --mode --bail --testTimeout",
};
const GO: Selection = {
  names: "-run --run",
  filters: "-skip",
  switches: "-short",
  valued: "-C -count -timeout -tags -p -parallel -coverprofile -coverpkg -bench -benchtime -ldflags -gcflags -cpu",
};
const CARGO: Selection = {
  filters: "--test --bin --example --exclude --skip -E",
  switches: "--lib --bins --doc --ignored",
  words: "names",
  valued: "-p --package --manifest-path -C -F -D -W -A --profile --target-dir --test-threads --message-format",
};
const TSC: Selection = { project: "-p --project", valued: "--module --moduleResolution --lib --jsx --types" };

const SELECTIONS: Record<string, Selection> = {
  pytest: {
    names: "-k",
    filters: "-m --deselect --ignore --ignore-glob",
    valued: "-n -p -W -r --tb --cov --cov-report --maxfail --durations --rootdir --junitxml --basetemp",
  },
  unittest: { names: "-k", filters: "-p", paths: "-s", words: "names", valued: "-t" },
  "manage.py": { names: "-k", filters: "--tag --exclude-tag", words: "names", valued: "--settings --parallel" },
  vitest: JEST,
  jest: JEST,
  bun: JEST,
  playwright: { names: "-g --grep", filters: "--project --grep-invert --shard", words: "files" },
  mocha: { names: "-g --grep -f --fgrep", filters: "--ignore --exclude", switches: "-i --invert", valued: "-r -R -t" },
  node: { names: "--test-name-pattern", filters: "--test-skip-pattern", valued: "--test-reporter -r" },
  deno: { names: "--filter" },
  go: GO,
  gotestsum: GO,
  cargo: CARGO,
  tsc: TSC,
  tsgo: TSC,
  "vue-tsc": TSC,
  eslint: { filters: "--ignore-pattern --rule", valued: "-f" },
  ruff: { filters: "--select --ignore --exclude --extend-ignore" },
  mypy: { filters: "--exclude -m -p" },
  "golangci-lint": { filters: "--enable-only -D --disable" },
  rspec: { names: "-e --example", filters: "-t --tag --exclude-pattern", valued: "-f -r -I" },
  phpunit: { names: "--filter", filters: "--testsuite --group --exclude-group" },
  pest: { names: "--filter", filters: "--testsuite --group --exclude-group" },
  artisan: { names: "--filter", filters: "--testsuite --group" },
  mvn: { names: "-Dtest", paths: "-pl --projects", valued: "-f --file -s -P" },
  gradle: { names: "--tests", valued: "-p --project-dir -x" },
  dotnet: { names: "--filter", valued: "-f -v --logger" },
  swift: { names: "--filter", filters: "--skip" },
  ctest: { names: "-R", filters: "-E -L", valued: "--test-dir" },
  mix: { filters: "--only --exclude" },
};

/** Tests that drive a running app, which any part of the project may serve. */
const END_TO_END = /^(playwright|cypress|wdio|testcafe|detox|ng e2e)/;
export const FORMATTER: RegExp = /fmt|format|^(prettier|black|isort|dprint|pint|php-cs-fixer)/;
/** Linters that compile what they are given, and so read what it imports. */
const COMPILES = /^(cargo|go|golangci-lint|staticcheck|mvn|gradle|dotnet)$/;
const CARGO_BUILD = /^cargo (b|build|c|check|clippy)$/;
const CARGO_TEST_TARGETS = /^--(all-targets|tests?|bench(es)?)(=|$)/;
const SUBCOMMAND = /^(run|discover|check|lint|test|nextest|analy[sz]e)$/;

export interface Matched {
  name: string;
  kind: CheckKind;
  language: string | undefined;
  folder: string;
}

/** What one call of a tool in the table checks. */
export function scopeOf(call: Call, { name, kind, language, folder }: Matched, files: ProjectReader): CheckScope {
  const selection = entry(SELECTIONS, call.program) ?? {};
  const { operands, valuesOf, given } = splitArguments(call.args, selection);
  const words = operands.filter(({ text }) => !name.split(" ").includes(text) && !SUBCOMMAND.test(text));
  const isPath = ({ text, exact }: Argument) =>
    exact && (/^\.|\/|::\w+$(?<=\.py::.*)/.test(text) || languageOfFile(text) || files.exists?.(`${folder}/${text}`));
  const others = words.filter((word) => !isPath(word));
  const texts = [...words.filter(isPath).map(({ text }) => text), ...valuesOf(selection.paths)];
  const names = [
    ...valuesOf(selection.names),
    ...texts.flatMap((text) => /::(.+)/.exec(text)?.[1] ?? []),
    ...(selection.words === "names" && kind === "test" ? others.map(({ text }) => text) : []),
  ];
  const unplaced = others.filter(({ exact }) => !exact || selection.words === "files").map(({ text }) => text);
  const paths = [
    ...texts.flatMap((text) =>
      pathsOf(selection.words === "files" ? withoutOverlap(text, folder) : text, folder, language),
    ),
    ...valuesOf(selection.project).map((text) => at(folder, text.replace(/(^|\/)[^/]*\.json$/, "") || ".")),
    ...modulesOf(call, others, valuesOf("-p --package"), folder, files),
  ];
  const isEndToEnd = END_TO_END.test(name);
  return {
    paths:
      paths.length > 0
        ? [...new Set(kind === "test" ? paths.map(widened) : paths)]
        : [call.program === "go" ? `${folder}/*` : folder],
    filters: [...given, ...unplaced, ...names, ...texts.filter((text) => /:\d+$/.test(text))],
    names,
    family: isEndToEnd ? "end-to-end" : familyOf(name, kind, language),
    language: isEndToEnd ? undefined : language,
    reach: isEndToEnd ? "project" : kind === "lint" && !COMPILES.test(call.program) ? "paths" : "package",
    ...(omitsTests(name, call.args) && { omitsTests: true }),
  };
}

/** An argument that only a run could tell may ask for the tests. */
function omitsTests(name: string, args: readonly Argument[]): boolean {
  if (name === "go build") return true;
  return CARGO_BUILD.test(name) && args.every(({ text, exact }) => exact && !CARGO_TEST_TARGETS.test(text));
}

/** The usual folder of tests holds all those of the package above it. */
const widened = (path: string) => path.replace(/(?<=.)\/(tests?|spec)$/, "");

/** One linter or bundler says nothing about what another would find. */
function familyOf(name: string, kind: CheckKind, language: string | undefined): string | undefined {
  if (kind !== "lint" && !(kind === "build" && language === "javascript")) return language;
  // Go's other linters run vet too.
  if (name === "go vet") return language;
  if (FORMATTER.test(name)) return `format ${language}`;
  return name.replace(/^biome .*/, "biome");
}

/** Go writes long flags with one dash, and cargo passes flags on after `--`, so getopt's rules don't serve here. */
function splitArguments(args: readonly Argument[], { names, filters, switches, paths, project, valued }: Selection) {
  const listOf = (...lists: Array<string | undefined>) => lists.join(" ").trim().split(/\s+/);
  const takesValue = listOf(VALUED, names, filters, paths, project, valued);
  const narrows = listOf(filters, switches);
  const flags: Array<[flag: string, value: string]> = [];
  const operands: Argument[] = [];
  for (let index = 0; index < args.length; index++) {
    const arg = args[index] as Argument;
    const [, flag = arg.text, attached] = /^(-[^=]+)=(.*)$/s.exec(arg.text) ?? [];
    if (!/^[-+]/.test(flag) && !narrows.includes(flag)) operands.push(arg);
    else flags.push([flag, attached ?? (takesValue.includes(flag) ? (args[++index]?.text ?? "") : "")]);
  }
  return {
    operands,
    valuesOf: (wanted = "") => flags.filter(([flag]) => listOf(wanted).includes(flag)).map(([, value]) => value),
    given: flags.filter(([flag]) => narrows.includes(flag)).map((pair) => pair.join("=")),
  };
}

const at = (folder: string, text: string) => resolvePath(folder, { text, exact: true }) ?? folder;

/** A runner that matches a path against the whole of each file's also takes one that starts above its folder. */
function withoutOverlap(text: string, folder: string): string {
  const ends = [...text.matchAll(/\//g)].map(({ index }) => index);
  const end = ends.findLast((index) => folder.endsWith(`/${text.slice(0, index)}`) && text.indexOf("/") < index);
  return end === undefined ? text : text.slice(end + 1);
}

/** A glob stands for the folder that it starts from. In Go, a folder without `/...` leaves out those below it. */
function pathsOf(text: string, folder: string, language: string | undefined): string[] {
  const bare = text.replace(/::.*|:\d+$/, "").replace(/[^/]*[*?{].*/, "") || ".";
  if (language === "jvm") return bare.split(",").map((module) => at(folder, module));
  if (language === "dotnet") return [at(folder, /\.(\w+proj|slnx?)$/.test(bare) ? posix.dirname(bare) : bare)];
  if (language !== "go" || bare.endsWith(".go")) return [at(folder, bare)];
  // An import path could lie anywhere in the module.
  if (/^\w[^/]*\.\w+\//.test(bare)) return [folder];
  return [bare.endsWith("...") ? at(folder, bare.slice(0, -3) || ".") : `${at(folder, bare)}/*`];
}

/** The folders of the modules that are named: `gradle :api:test`, `cargo test -p api`. */
function modulesOf({ program }: Call, words: Argument[], packages: string[], folder: string, files: ProjectReader) {
  const named = program === "cargo" ? packages : program === "gradle" ? words.map(({ text }) => text) : [];
  return named.map((name) => {
    const candidates =
      program === "gradle"
        ? [name.replace(/[^:]*$/, "").replaceAll(":", "/")]
        : ["", "crates/", "packages/", "libs/"].flatMap((parent) => [
            parent + name,
            parent + name.replace(/^\w+-/, ""),
          ]);
    return candidates.map((each) => posix.join(folder, each, ".")).find((path) => files.exists?.(path)) ?? folder;
  });
}
