/** How a tool's output shows the way it ended. The patterns read lines without colours or a task runner's prefixes. */
export interface Summary {
  /** The tools that print this, by their names in the table. */
  tools: RegExp;
  /** Only a failed run prints this. */
  failed: RegExp;
  /** The closing summary of a run that passed and, for a test runner, ran a test. Absent if success is silent. */
  passed?: RegExp;
  /** Shows a pass if none of the output is missing. */
  passedIfWhole?: RegExp;
  /** Shows a pass if the output was cut to its last lines, since a failure would have stood there. */
  passedIfLast?: RegExp;
  /** A part of the run found nothing to check. */
  empty?: RegExp;
  /** All that shows a pass of a part whose every test was skipped. It holds only if none of the output is missing. */
  allSkipped?: RegExp;
  /** The run was stopped early, so its summary counts only the tests that it had reached. */
  aborted?: RegExp;
  /** The call was wrong, so nothing was checked. */
  notRun?: RegExp;
  /** A line that every failed run prints. A `grep` that would drop it could hide a failure. */
  sample: string;
  /** Names what failed, in the groups `file` and `test`. A test without a file takes the next that is named. */
  failures?: RegExp;
  /** How many things failed, to tell whether `failures` found them all. */
  count?: RegExp;
  /** A linter failed only because the code doesn't compile, which a later build or test run can disprove. */
  uncompiled?: RegExp;
  /** It prints one line for each part that passes, which people filter out so as to see only the rest. */
  listsPasses?: true;
  /** One run prints one summary, so nothing that follows it can undo it. */
  once?: true;
  /** It prints nothing, or only warnings, when it passes. */
  silent?: true;
  /** Other programs print lines like those in `failed`, so they say nothing unless this tool is known to have run. */
  ambiguous?: true;
}

const AT_LINE = /^(?:vet: |\s*--> )?(?<file>[\w./@[\]-]+\.\w+)[:(]\d+/gm;

/** What `go test -v` prints for one package, from the end of the one before it, with a skip and no pass among it. */
const GO_SKIPPED =
  /^(?<=(?<![\s\S])|^ok\s.*\n)(?:(?!ok\s|Benchmark|.*--- (?:PASS|SKIP)).*\n)* *--- SKIP.*\n(?:(?!ok\s|Benchmark|.*--- PASS).*\n)*ok\s.*|^DONE (\d+) tests?, \1 skipped.*/gm;

export const TEST_SUMMARIES: Readonly<Record<string, Summary>> = {
  pytest: {
    once: true,
    tools: /^(pytest|tox|nox|hatch test)$/,
    failed: /^=* ?(\d+ \w+, )*\d+ (failed|errors?)\b.* in \d|^(FAILED|ERROR) \S+\.py\b|^FAIL Required test coverage/m,
    passed: /^=* ?\d+ passed(, \d+ (?!fail|error)[\w ]+)*( in \d|$)/m,
    passedIfWhole: /^[.sx]*\.[.sx]* +\[100%\]$/m,
    empty: /^=* ?(no tests ran|(\d+ (deselected|skipped|warnings?),? )+)\s?in \d/m,
    aborted:
      /^!+ (KeyboardInterrupt|[\w.]*(Exit|Interrupted))\b.* !+$|^\S+:\d+: KeyboardInterrupt$|^\(to show a full traceback on Keyb/m,
    notRun: /^ERROR: (file or directory not found|not found|usage)|: error: unrecognized arguments/m,
    sample: "=== 1 failed, 2 passed in 0.03s ===",
    failures: /^(?:FAILED|ERROR) (?<file>\S+?\.py)(?:\S*::(?<test>\w+))?/gm,
    count: /(\d+) failed\b.* in \d/,
  },
  unittest: {
    once: true,
    tools: /^(unittest|nose2|manage\.py test|django-admin test)$/,
    failed: /^FAILED \((failures|errors|unexpected)/m,
    passed: /(?<!^Ran 0 tests.*\n\n?)^OK( \(.*\))?$/m,
    empty: /^Ran 0 tests/m,
    allSkipped: /^Ran (\d+) tests? in .*\n+OK \(skipped=\1\)$/gm,
    notRun: /^ImportError: Start directory is not importable|__import__\(module_name\)\n(.*\^\n)?ModuleNotFoundError/m,
    sample: "FAILED (failures=1)",
    failures: /^(?:FAIL|ERROR): (?<test>\w+) \(/gm,
  },
  vitest: {
    once: true,
    tools: /^vitest$/,
    failed: /^ *(Test Files|Tests) +\d+ failed|^ +Errors +\d+ error|^ERROR: Coverage for|^ +FAIL +\S/m,
    passed: /^ *Test Files +\d+ passed/m,
    passedIfWhole: /^ *Tests +\d+ passed/m,
    empty: /^No test files found|^ *Tests +(no tests|\d+ (skipped|todo))/m,
    notRun: /^CACError: Unknown option/m,
    sample: " Test Files  1 failed | 1 passed (2)",
    failures: /^ *FAIL +(?:\|.*?\| +)?(?<file>\S+)(?:.* > (?<test>.+))?/gm,
    count: /Tests +(\d+) failed/,
  },
  jest: {
    once: true,
    tools: /^(jest|react-scripts test)$/,
    failed: /^(Test Suites|Tests): +\d+ failed|^FAIL \S+\.\w+|coverage threshold.* not met/m,
    passed: /^Test Suites: +(\d+ skipped, )?\d+ passed/m,
    passedIfWhole: /^Tests: +(\d+ (skipped|todo), )*\d+ passed/m,
    empty: /^No tests found|^Tests: +(\d+ (skipped|todo), )*\d+ total|^Pattern: .* - 0 matches/m,
    aborted: /^Test run was interrupted\./m,
    notRun: /Unrecognized (CLI Parameter|option)|^Option ".*" was replaced/m,
    sample: "Test Suites: 1 failed, 1 passed, 2 total",
    failures: /^FAIL (?:\S+ )?(?<file>\S+\.\w+)/gm,
    count: /Test Suites: +(\d+) failed/,
  },
  node: {
    once: true,
    tools: /^(node|tsx)$/,
    failed: /^[#\u2139] (fail|cancelled) [1-9]|^\u2716 failing tests:|^not ok \d+ - (?!.*# TODO)/m,
    passed: /(?<!^[#\u2139] pass 0\n)^[#\u2139] fail 0$/m,
    empty: /^[#\u2139] pass 0$/m,
    notRun: /^Could not find '/m,
    sample: "# fail 1",
    failures: /^(?: *not ok \d+ - |\u2716 (?!failing tests))(?<test>.+?)(?: \([\d.]+ms\))?$/gm,
  },
  bun: {
    once: true,
    tools: /^bun test$/,
    failed: /^ *[1-9]\d* (fail|errors?)$|^\(fail\) /m,
    passed: /(?<!^ *0 pass\n(.*\n){0,3})^ *0 fail$/m,
    empty: /^ *0 pass$|matched 0 tests|did not match any test files|^No tests found/m,
    sample: " 1 fail",
    failures: /^\(fail\) (?:.* > )?(?<test>.+?)(?: \[[\d.]+m?s\])?$/gm,
  },
  mocha: {
    tools: /^mocha$/,
    failed: /^ *[1-9]\d* failing$/m,
    passed: /^ *[1-9]\d* passing \(/m,
    empty: /^ *0 passing \(/m,
    notRun: /^Error: No test files found/m,
    sample: "  1 failing",
  },
  playwright: {
    tools: /^playwright test$/,
    failed: /^ +\d+ (failed|interrupted|did not run)$|^ +\u2718 /m,
    passed: /^ *\d+ passed \([\d.]+m?[smh]?\)$/m,
    notRun: /^Error: No tests found/m,
    sample: "  1 failed",
  },
  deno: {
    tools: /^deno test$/,
    failed: /^FAILED \| /m,
    passed: /^ok \| [1-9]\d* passed/m,
    empty: /^ok \| 0 passed|No test modules found/m,
    sample: "FAILED | 1 passed | 1 failed (9ms)",
  },
  go: {
    listsPasses: true,
    tools: /^(go test|gotestsum)$/,
    failed: /^FAIL(\t|$| +\S+ +[\d[])|^ *--- FAIL: |^DONE .*\d+ (failures?|errors?)/m,
    passed: /^ok\s+\S+\s+(\(cached\)|[\d.]+s)(?!.*no tests to run)|^DONE [1-9]\d* tests?/m,
    passedIfLast: /^(?![\s\S]*no tests to run)[\s\S]*\[no test files\]/,
    empty: /\[no tests to run\]|\[no test files\]|^DONE 0 tests|matched no packages/m,
    allSkipped: GO_SKIPPED,
    notRun:
      /^stat .*: directory not found|^no Go files in |does not contain main module|go\.mod file not found|^pattern .*: lstat /m,
    sample: "FAIL\texample.com/shop\t0.012s",
    failures: /^--- FAIL: (?<test>\w+)|^FAIL\s+(?<file>\S+)\s+[\d[]/gm,
  },
  cargo: {
    tools: /^cargo (t|test|nextest run|miri test|llvm-cov|tarpaulin)$/,
    failed:
      /^test result: FAILED|^error(\[E\d+\]: |: (could not compile|test (run )?failed|doctest failed|\d+ targets? failed))/m,
    passed: /^test result: ok\. [1-9]|^ *Summary \[.*\] [1-9]\d* tests? run: \d+ passed(?!.*failed)/m,
    passedIfLast: /^(?![\s\S]*[1-9]\d* filtered)[\s\S]*test result: ok\./,
    empty: /^test result: ok\. 0 passed|no tests to run/m,
    notRun: /^error: (package ID spec|no \w+ target|could not find `Cargo|no such (sub)?command|unexpected argument)/m,
    sample: "test result: FAILED. 1 passed; 1 failed; 0 ignored",
    failures: /^---- (?:\S+::)?(?<test>\w+) stdout ----|^ {4}(?:\w+::)*(?<test2>\w+)$/gm,
  },
  maven: {
    tools: /^mvn test$/,
    failed: /BUILD FAILURE|^\[ERROR\] (Failed to execute goal|Tests run:|-> \[Help|\[Help|To see the full)/m,
    passed:
      /^(?:(?![\s\S]*(No tests to run|Tests are skipped|Tests run: 0,))|(?=[\s\S]*Tests run: [1-9]))[\s\S]*BUILD SUCCESS\b/,
    empty: /No tests to run|Tests are skipped|Tests run: 0,/,
    notRun: /No tests (were executed|matching pattern)|there is no POM in this directory|Unknown lifecycle phase/,
    sample: "[INFO] BUILD FAILURE",
    failures: /^\[ERROR\] {3}(?<test>\w+\.\w+)/gm,
  },
  gradle: {
    tools: /^gradle test$/,
    failed: /^BUILD FAILED|^FAILURE: Build/m,
    passed: /^(?:(?![\s\S]*Task :test NO-SOURCE)|(?=[\s\S]*:test( UP-TO-DATE| FROM-CACHE)?\n))[\s\S]*BUILD SUCCESSFUL/,
    empty: /^> Task :test NO-SOURCE/m,
    notRun: /No tests found for given includes|Task '.*' not found in/,
    sample: "BUILD FAILED in 2s",
    failures: /^(?<test>\w+ > \w+).* FAILED$/gm,
  },
  dotnet: {
    tools: /^dotnet test$/,
    failed:
      /^Failed! +- Failed:|^Test Run (Failed|Aborted)|^Test (run )?summary: (Failed|.*failed: [1-9])|: error [A-Z]+\d+:/m,
    passed:
      /^Passed! +- Failed: +0, Passed: +[1-9]|^Test Run Successful|^Test (run )?summary: (Passed|total: [1-9]\d*[,;] failed: 0)/m,
    empty: /^No test (matches the given|is available)/m,
    notRun: /error MSB10(03|09|11)/,
    sample: "Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3",
    failures: /^ {2}Failed (?:\S+\.)?(?<test>\w+)/gm,
  },
  rspec: {
    once: true,
    tools: /^rspec$/,
    failed: /^\d+ examples?, ([1-9]\d* failures?|.* occurred outside)|^rspec \.\/\S+:\d+ # /m,
    passed: /^[1-9]\d* examples?, 0 failures/m,
    empty: /^0 examples, 0 failures$/m,
    allSkipped: /^(\d+) examples?, 0 failures, \1 pending$/gm,
    aborted: /^RSpec is shutting down/m,
    notRun: /^LoadError:\s+cannot load such file -- \S+_spec\.rb/m,
    sample: "2 examples, 1 failure",
    failures: /^rspec (?<file>[^\s:]+):\d+ # (?<test>.+)/gm,
  },
  minitest: {
    tools: /^rails test$/,
    failed: /^\d+ runs, \d+ assertions, (?!0 failures, 0 errors)/m,
    passed: /^[1-9]\d* runs, \d+ assertions, 0 failures, 0 errors/m,
    empty: /^0 runs, /m,
    allSkipped: /^(\d+) runs, 0 assertions, 0 failures, 0 errors, \1 skips/gm,
    aborted: /^Interrupted\. Exiting/m,
    sample: "2 runs, 2 assertions, 1 failures, 0 errors, 0 skips",
  },
  phpunit: {
    once: true,
    tools: /^(phpunit|paratest|pest|artisan test)$/,
    failed: /^(FAILURES|ERRORS)!|^Tests: \d+, .*(Failures|Errors): |^ +Tests: .*\d+ failed/m,
    passed: /^OK \([1-9]\d* tests?|^OK, but |^ +Tests: .*\d+ passed/m,
    empty: /^No tests executed!|No tests found/m,
    notRun: /^(Cannot open file|Test file ".*" not found)/m,
    sample: "FAILURES!",
    failures: /^\d+\) \S+::(?<test>\w+)/gm,
  },
  exunit: {
    tools: /^mix test$/,
    failed: /^(\d+ \w+, )+[1-9]\d* failures?(, |$)/m,
    passed: /\b[1-9]\d* tests?, 0 failures/,
    empty: /^There are no tests to run/m,
    sample: "2 tests, 1 failure",
  },
  swift: {
    tools: /^(swift|xcodebuild) test$/,
    failed: /Executed \d+ tests?, with .*[1-9]\d* failures?|\*\* TEST FAILED|Test run with .* failed/,
    passed: /Executed [1-9]\d* tests?, with 0 failures|\*\* TEST SUCCEEDED|Test run with [1-9].* passed/,
    sample: "Executed 2 tests, with 1 failure (0 unexpected) in 0.1 seconds",
  },
  dart: {
    tools: /^(dart|flutter) test$/,
    failed: /: Some tests failed\./,
    passed: /: All tests passed!/,
    sample: "00:01 +1 -1: Some tests failed.",
  },
  ctest: {
    tools: /^ctest$/,
    failed: /% tests passed, [1-9]\d* tests? failed|^Errors while running CTest/m,
    passed: /^100% tests passed/m,
    empty: /^No tests were found/m,
    sample: "50% tests passed, 1 tests failed out of 2",
  },
};

export const OTHER_SUMMARIES: Readonly<Record<string, Summary>> = {
  tsc: {
    tools: /^(tsc|tsgo|vue-tsc|nest build|nuxt typecheck)$/,
    failed: /\berror TS\d+:|^Found [1-9]\d* errors? in /m,
    notRun: /error TS(505[78]|6053|5023|5112|18003)|^This is not the tsc command|tsc: The TypeScript Compiler/m,
    sample: "src/a.ts(1,14): error TS2322: Type 'string' is not assignable to type 'number'.",
    failures: AT_LINE,
    silent: true,
  },
  eslint: {
    tools: /^(eslint|next lint|ng lint)$/,
    failed: /^\u2716 \d+ problems? \([1-9]|^ +\d+:\d+ +error |^ESLint found too many warnings/m,
    passed: /^\u2716 \d+ problems? \(0 errors|No ESLint warnings or errors/m,
    notRun: /^No files matching the pattern|^ESLint couldn't find (a|an eslint\.config)|^Invalid option '/m,
    sample: "  1:1  error  Unexpected 'debugger' statement  no-debugger",
    failures: /^(?<file>\/\S+\.\w+)$/gm,
    silent: true,
  },
  biome: {
    tools: /^biome /,
    failed: /^Found [1-9]\d* errors?\.$|Some (errors|warnings) were emitted/m,
    passed: /^Checked [1-9]\d* files? in /m,
    notRun: /^Checked 0 files|No files were processed/m,
    sample: "Found 2 errors.",
    failures: AT_LINE,
  },
  oxlint: {
    tools: /^oxlint$/,
    failed: /^Found \d+ warnings? and [1-9]\d* errors?/m,
    passed: /^Found \d+ warnings? and 0 errors/m,
    sample: "Found 0 warnings and 1 error.",
  },
  prettier: {
    tools: /^prettier$/,
    failed: /Code style issues (were )?found/,
    passed: /^All matched files use Prettier code style!/m,
    notRun: /No files matching the pattern were found/,
    sample: "[warn] Code style issues found in the above file. Run Prettier with --write to fix.",
    failures: /^\[warn\] (?<file>\S+)$/gm,
  },
  svelte: {
    tools: /^svelte-check$/,
    failed: /svelte-check found [1-9]\d* errors?|COMPLETED \d+ FILES [1-9]\d* ERRORS/,
    passed: /svelte-check found 0 errors|COMPLETED \d+ FILES 0 ERRORS/,
    sample: "svelte-check found 1 error and 0 warnings in 1 file",
  },
  bundler: {
    tools: /^((vite|next|astro|nuxt|bun) build|tsup|tsdown|webpack|rollup)$/,
    failed: /^error during build|Build (failed|error)|Failed to compile|compiled with \d+ errors?|^Type error: /m,
    passed:
      /\u2713 built in |Build success in |compiled successfully in |\(Static\) +prerendered|Build complete|\(entry point\)/,
    sample: "error during build:",
  },
  ruff: {
    once: true,
    tools: /^ruff check$/,
    failed: /^Found [1-9]\d* errors?(\.| \(\d+ fixed, [1-9].*)$/m,
    passed: /^All checks passed!|^Found \d+ errors? \(\d+ fixed, 0 remaining/m,
    empty: /No Python files found/,
    notRun: /\bE902 No such file/,
    sample: "Found 1 error.",
    failures: AT_LINE,
  },
  pythonFormat: {
    tools: /^(ruff format|black)$/,
    failed: /\d+ files? would be reformatted/,
    passed: /^\d+ files? (already formatted|would be left unchanged)/m,
    sample: "1 file would be reformatted, 2 files already formatted",
  },
  mypy: {
    once: true,
    tools: /^mypy$/,
    failed: /^Found [1-9]\d* errors? in \d+ files?|^\S+\.pyi?:\d+: error: /m,
    passed: /^Success: no issues found/m,
    notRun: /^mypy: (error: )?can(not|'t) (read file|find package)/im,
    sample: "Found 1 error in 1 file (checked 2 source files)",
    failures: AT_LINE,
  },
  pyright: {
    tools: /^(based)?pyright$/,
    failed: /^[1-9]\d* errors?, \d+ warnings?, /m,
    passed: /^0 errors, \d+ warnings?, /m,
    sample: "1 error, 0 warnings, 0 informations",
  },
  goBuild: {
    uncompiled: /^vet(\.exe)?: |\.go:\d+:\d+: (undefined: |syntax error)/m,
    tools: /^(go (build|vet)|staticcheck)$/,
    failed: /^(vet: )?\S+\.go:\d+:\d+: |^go: (?!downloading|finding|found|warning)/m,
    notRun:
      /^stat .*: directory not found|^no Go files in |does not contain main module|go\.mod file not found|matched no packages/m,
    sample: "a/x.go:2:13: undefined: total",
    failures: AT_LINE,
    silent: true,
    ambiguous: true,
  },
  golangci: {
    uncompiled: /\(typecheck\)$/m,
    once: true,
    tools: /^golangci-lint run$/,
    failed: /^[1-9]\d* issues:$|^\S+\.go:\d+(:\d+)?: .*\(\w+\)$|^\* \w+: \d+$/m,
    passed: /^0 issues\.$/m,
    notRun: /^Error: (can't load config|unknown flag|parallel golangci-lint is running)/m,
    sample: "a/x.go:2:13: undefined: total (typecheck)",
    failures: AT_LINE,
    silent: true,
  },
  cargoBuild: {
    uncompiled: /^error\[E\d+\]/m,
    tools: /^cargo (b|build|c|check|clippy)$/,
    failed: /^error(\[E\d+\]: |: (could not compile|failed to run custom build))/m,
    passed: /^ *Finished .* in [\d.m ]+s$/m,
    notRun:
      /^error: (package ID spec|could not find `Cargo|no such (sub)?command|unexpected argument|'.*' is not installed)/m,
    sample: "error: could not compile `shop` (lib) due to 1 previous error",
    silent: true,
  },
  cargoFormat: { tools: /^(cargo fmt|rustfmt)$/, failed: /^Diff in /m, sample: "Diff in src/lib.rs:1:", silent: true },
  jvmBuild: {
    tools: /^(mvn|gradle) (compile|build|lint)$/,
    failed: /BUILD FAIL(URE|ED)|^\[ERROR\] (Failed to execute goal|\[Help)/m,
    passed: /BUILD SUCCESS/,
    notRun: /there is no POM in this directory|Unknown lifecycle phase|Task '.*' not found in/,
    sample: "BUILD FAILED, BUILD FAILURE",
  },
  dotnetBuild: {
    tools: /^(dotnet build|msbuild)$/,
    failed: /^Build (FAILED|failed with)|^ +[1-9]\d* Error\(s\)/m,
    passed: /^Build succeeded|^ +0 Error\(s\)/m,
    notRun: /error MSB10(03|09|11)/,
    sample: "    1 Error(s)",
  },
  xcode: {
    tools: /^(swift|xcodebuild) build$/,
    failed: /\*\* BUILD FAILED|\.swift:\d+:\d+: error: /,
    passed: /\*\* BUILD SUCCEEDED|^Build complete!/m,
    sample: "** BUILD FAILED ** error: ",
  },
  rubocop: {
    tools: /^rubocop$/,
    failed: /files? inspected, \d+ offenses? detected(?!.*corrected)/,
    passed: /files? inspected, no offenses detected/,
    sample: "2 files inspected, 1 offense detected",
  },
};

/** The task runners that end with a line of their own when a task fails. */
export const ANNOUNCERS: RegExp = /^(pnpm|bun|make|just|mise|turbo|task|nx)$/;

/** Those lines, and the like from runners that print one only in some versions. */
export const TASK_FAILED: RegExp =
  /ELIFECYCLE|ERR_PNPM_RECURSIVE|^npm (error|ERR!) (Lifecycle|command failed)|^error Command failed|^error: script ".*" exited|^g?make(\[\d+\])?: (\*\*\* .*Error \d+$|Target .* not remade because of errors)|^ERROR: ".*" exited with|^lerna ERR! |^error: Recipe .* failed|ERROR +(task|run) failed|^task: Failed to run|^Failed tasks:|^husky - .* failed/m;

/** A task runner found no package or task to run, which it may take for a success. */
export const NO_TASKS: RegExp =
  /None of the selected packages has|^No (projects|packages) matched the filter|No tasks were (executed|run)/m;

/** A package manager or task runner was asked for a script or target that the project doesn't have. */
const NO_SUCH_TASK =
  /Missing script|ERR_PNPM_NO_SCRIPT|^error: Script not found|No rule to make target|No targets specified and no makefile|^error: Justfile does not contain/m;

const NOT_STARTED =
  /^\S*(sh|env): .*(not found|No such file or directory)|^\S*python[\d.]*: No module named|Command ".*" not found|could not determine executable to run|npx canceled due to missing|^error: Failed to spawn|^bundler: command not found|no task .* found|Could not find task|^error: unrecognized subcommand|Could not read package\.json|Cannot connect to the Docker daemon|service ".*" is not running/m;

/** A missing program, script or target. */
export const NOT_RUN: RegExp = new RegExp(`${NO_SUCH_TASK.source}|${NOT_STARTED.source}`, "m");

/** Printed by the shell or a wrapper, where a tool was stopped or never started. */
export const TROUBLE: RegExp =
  /(?<!\b(0|no) |[-./_])\b(errors?|fail(s|ed|ure)?|fatal|panic|cannot|can't|could not|not found|no such|denied|killed|terminated|timed out|usage|traceback|out of memory)\b(?![-./_]\w)/i;

/** The id by which a view says that such lines get through. */
export const STRAYS: { id: string; sample: string } = { id: "strays", sample: "sh: 1: tool: not found" };

/** What is printed around a tool that itself prints nothing. */
export const NOISE: RegExp =
  /^($|[>$] |npm (warn|notice)|.?WARN|yarn run|Done in |Scope: |go: downloading|make(\[\d+\])?: (Entering|Leaving)|Shell cwd was reset|\(Bash completed with no output|Output: \(empty\)|\(node:\d+\)|\(Use `node)/i;
