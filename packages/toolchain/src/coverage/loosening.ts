import { posix } from "node:path";
import { findChecks } from "../checks/find-checks.ts";
import type { CheckKind, FoundCheck } from "../model/check.ts";
import { MAKEFILE_NAMES } from "../scripts/make.ts";
import type { Project } from "./packages.ts";

/** A file's whole text before and after. The path is absolute. */
export interface ConfigChange {
  path: string;
  before?: string;
  after?: string;
}

interface Sign {
  kinds: CheckKind[];
  /** Matches the names of the files in which it has this meaning. */
  files: RegExp;
  /** How much the text lets through. A change that raises it loosens the check. */
  measure(text: string): number;
}

const occurrences = (pattern: RegExp) => (text: string) => text.match(pattern)?.length ?? 0;

/** Counts the entries of the lists that are given to these keys, in JSON, JavaScript, TOML or INI. */
function entriesOf(keys: string): Sign["measure"] {
  const list = new RegExp(
    String.raw`(?<![\w-])(?:${keys})["']?\s*\+?[:=][ \t]*(\[[^\]]*\]|.*(?:\n[ \t]+[^\s=:]+$)*)`,
    "gm",
  );
  return (text) => [...text.matchAll(list)].flatMap(([, value = ""]) => value.match(/[^\s,"'[\]]+/g) ?? []).length;
}

function thresholds(text: string): number {
  const found = text.matchAll(/\b(?:fail[-_]under|lines|branches|functions|statements)["']?\s*[:= ]\s*(\d+)/g);
  return -[...found].reduce((sum, [, number]) => sum + Number(number), 0);
}

const PYTHON = String.raw`pyproject\.toml|setup\.cfg|tox\.ini`;
const TESTS = new RegExp(
  String.raw`^(${PYTHON}|pytest\.ini|conftest\.py|\.coveragerc|(jest|vitest?|playwright)\.config\.\w+|package\.json|\.mocharc.*|\.rspec|pom\.xml|build\.gradle(\.kts)?|phpunit\.xml.*)$`,
);
const LINTERS = new RegExp(
  String.raw`^(${PYTHON}|\.?ruff\.toml|\.flake8|\.?pylintrc|\.eslintrc.*|eslint\.config\.\w+|biome\.jsonc?|\.oxlintrc\.json|\.golangci\.\w+|\.rubocop\.yml|Cargo\.toml)$`,
);
const TYPES = new RegExp(String.raw`^(${PYTHON}|\.?mypy\.ini|pyrightconfig\.json|[jt]sconfig.*\.json)$`);
const ANY = /\.\w+$(?<!\.mdx?)/;

const SIGNS: readonly Sign[] = [
  {
    kinds: ["test"],
    files: TESTS,
    measure: occurrences(
      /--(deselect|ignore|exclude-pattern)\b|-[km][ =]*\\?["']not |passWithNoTests|dangerouslyIgnore|<(skipTests|testFailureIgnore|maven\.test\.skip)>true|<exclude>|ignoreFailures\s*=\s*true|excludeTestsMatching|\bexclude[ (]["']/g,
    ),
  },
  {
    kinds: ["test"],
    files: TESTS,
    measure: entriesOf("testPathIgnorePatterns|testIgnore|collect_ignore(?:_glob)?|norecursedirs"),
  },
  { kinds: ["test"], files: /^vitest?\.config|^\.mocharc/, measure: entriesOf("exclude|ignore") },
  { kinds: ["test"], files: TESTS, measure: thresholds },
  { kinds: ["test"], files: TESTS, measure: (text) => /testpaths\s*=.*/.exec(text)?.[0].match(/\/\w/g)?.length ?? 0 },
  { kinds: ["lint"], files: LINTERS, measure: occurrences(/["']off["']|= *"allow"|["']: *0\b|[Ee]nabled"?: false/g) },
  { kinds: ["lint"], files: LINTERS, measure: (text) => -occurrences(/["']error["']|= *"deny"/g)(text) },
  {
    kinds: ["lint"],
    files: LINTERS,
    measure: entriesOf("(?:extend-)?(?:ignores?|exclude)|ignorePatterns|per-file-ignores|disable"),
  },
  { kinds: ["lint"], files: /^\.(eslint|prettier|stylelint)ignore$/, measure: occurrences(/^[^\s#]/gm) },
  {
    kinds: ["lint"],
    files: ANY,
    measure: occurrences(
      /^\s*(\/\* *(es|ox)lint-disable(?!-)|\/\/ biome-ignore-all|# *(ruff|flake8): *noqa|# *pylint: *(skip-file|disable=all)|#!\[allow\(|\/\/ *nolint.*\npackage |# rubocop:disable all)/gm,
    ),
  },
  {
    kinds: ["type-check", "build"],
    files: TYPES,
    measure: (text) =>
      occurrences(
        /(ignore_errors|"noCheck"|ignore_missing_imports)\s*[:=]\s*true|"typeCheckingMode": *"off"|"(strict\w*|noImplicit\w+)": *false/gi,
      )(text) - occurrences(/\b(strict\w*|noImplicit\w+|noUn\w+|disallow_\w+)"?\s*[:=]\s*true/gi)(text),
  },
  { kinds: ["type-check", "build"], files: TYPES, measure: entriesOf("exclude|disable_error_code") },
  {
    kinds: ["type-check", "build"],
    files: ANY,
    measure: occurrences(
      /^\s*(\/\/ *@ts-nocheck|# *mypy: *ignore-errors)|^# *type: *ignore$|ignoreBuildErrors: true/gm,
    ),
  },
];

/** Which of these kinds of check a change lets more through: by their settings, a file-wide comment or their script. */
export function loosenedKinds(change: ConfigChange, kinds: readonly CheckKind[], project: Project): CheckKind[] {
  const { path, before, after } = change;
  if (after === undefined || after === before) return [];
  const name = posix.basename(path);
  // A new settings file sets a check up, unless all that it does is leave things out.
  const isSetUp = before === undefined && (TYPES.test(name) || LINTERS.test(name));
  const signs = isSetUp ? [] : SIGNS.filter(({ files }) => files.test(name));
  return kinds.filter(
    (kind) =>
      signs.some((sign) => sign.kinds.includes(kind) && sign.measure(after) > sign.measure(before ?? "")) ||
      weakensScript(change, kind, project),
  );
}

/** Whether a script or target that ran a check of this kind now runs none, a narrower one, or one that can't fail. */
function weakensScript({ path, before = "", after }: ConfigChange, kind: CheckKind, { root, files }: Project): boolean {
  const name = posix.basename(path);
  const [runner, pattern] = MAKEFILE_NAMES.includes(name)
    ? ["make", /^([\w-]+):/gm]
    : ["npm run", /"((?:test|lint|type-?check|build|check)[\w:-]*)"\s*:\s*"/g];
  if (runner !== "make" && name !== "package.json") return false;
  const checksOf = (script: string, text: string | undefined) =>
    findChecks(`${runner} ${script}`, {
      cwd: posix.dirname(path),
      root,
      files: { ...files, read: (file) => (file === path ? text : files.read(file)) },
    }).filter((check) => check.kinds[0] === kind && check.zeroProvesSuccess);
  const isAsWide = ({ scope: now }: FoundCheck, { scope: old }: FoundCheck) =>
    (now?.filters.length ?? 0) <= (old?.filters.length ?? 0) &&
    !now?.paths.every((each) => old?.paths.some((wider) => each.startsWith(`${wider}/`)));
  return [...before.matchAll(pattern)].slice(0, 50).some(([, script = ""]) => {
    const now = checksOf(script, after);
    return checksOf(script, before).some((old) => !now.some((check) => isAsWide(check, old)));
  });
}
