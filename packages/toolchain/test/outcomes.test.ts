import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { judgeChecks } from "../src/index.ts";
import { project, scripts, type Tree } from "./project.ts";

const FOLDER = join(import.meta.dirname, "outputs");
const TREE = { ...scripts({ test: "node --test" }), "go.mod": "module example.com/shop\n" };

/** Each file is what a real tool printed for a tiny project, between its command and its exit code. */
const runs = readdirSync(FOLDER).map((file) => {
  const text = readFileSync(join(FOLDER, file), "utf8").replaceAll("\\e", "\x1b");
  const [, command = "", output = "", code] = /^\$ (.*?)\n(.*)\[exit (\d+)\]\n$/s.exec(text) ?? [];
  return { file, ending: /\.([a-z]+)/.exec(file)?.[1], command, output, exitCode: Number(code) };
});
const run = (file: string) => runs.find((each) => each.file === `${file}.txt`)?.output ?? "";

const judge = (command: string, output: string, exitCode = 0, tree: Tree = TREE) =>
  judgeChecks(command, { cwd: "/p", files: project(tree) }, { exitCode, output });
const outcomes = (...args: Parameters<typeof judge>) =>
  judge(...args)
    .map(({ outcome }) => outcome)
    .join(" ");

describe.each(runs)("$file", ({ file, ending, command, output, exitCode }) => {
  const expected = ending === "pass" || ending === "fail" ? ending : "unknown";

  it("is judged rightly as it ran", () => {
    expect(outcomes(command, output, exitCode)).toBe(expected);
  });

  it("is judged rightly with its status hidden", () => {
    // Quiet Maven prints nothing, so no test is seen to have run.
    expect(outcomes(`${command} 2>&1 | tail -200`, output)).toBe(
      file === "maven.pass-quiet.txt" ? "unknown" : expected,
    );
  });

  if (ending !== "fail") return;
  it("is no pass, however it is cut or filtered", () => {
    const lines = output.replace(/\n$/, "").split("\n");
    const cuts = lines.flatMap(
      (_, index): Array<[string, string[]]> => [
        [`tail -${index + 1}`, lines.slice(-index - 1)],
        [`head -n ${index + 1}`, lines.slice(0, index + 1)],
      ],
    );
    const greps = ["ok", "pass", "passed", "passing", "Success", "Checked", "nothing"].map(
      (word): [string, string[]] => [`grep ${word}`, lines.filter((line) => line.includes(word))],
    );
    const passes = [...cuts, ...greps].filter(
      ([filter, kept]) => outcomes(`${command} 2>&1 | ${filter}`, kept.join("\n").trim()) === "pass",
    );
    expect(passes.map(([filter]) => filter)).toEqual([]);
  });
});

it.each([
  ["Passed!  - Failed:     0, Passed:     4, Skipped:     0, Total:     4, Duration: 9 ms - Shop.dll", "pass"],
  ["Failed!  - Failed:     1, Passed:     3, Skipped:     0, Total:     4, Duration: 9 ms - Shop.dll", "fail"],
  ["Test summary: total: 4, failed: 0, succeeded: 4, skipped: 0", "pass"],
  ["Test summary: total: 4; failed: 1; succeeded: 3; skipped: 0", "fail"],
])("dotnet's %s", (line, outcome) => expect(outcomes("dotnet test | tail", line)).toBe(outcome));

it.each([
  ['cargo test -q; echo "status=$?"', "status=0", "pass"],
  ['cargo test -q; echo "status=$?"', "status=101", "fail"],
  ['cargo test -q; echo "status=$?"', "status=127", "unknown"],
  ["cargo test >log; rc=$?; wc -l log; echo $rc", "3 log\n0", "pass"],
  ["cargo test >/dev/null; printf 'rc %d\\n' $?", "rc 1", "fail"],
  ['cargo test | wc -l; echo "exit $?"', "9\nexit 0", "unknown"],
  ['cargo test | wc -l; echo "exit ${PIPESTATUS[0]}"', "9\nexit 0", "pass"],
  ['cargo test >a; echo "rc=$?"; cargo fmt --check >b; echo "rc=$?"', "rc=0\nrc=1", "pass fail"],
  ["cargo test >/dev/null && echo FINE || echo BROKEN", "FINE", "pass"],
  ["cargo test >/dev/null && echo FINE || echo BROKEN", "BROKEN", "fail"],
  ["cargo test | wc -l && echo FINE", "9\nFINE", "unknown"],
  ["cargo test -q || echo BROKEN", "", "pass"],
  ["{ cargo test -q || echo BROKEN; } >/dev/null", "", "unknown"],
  ['(cargo test -q; echo "rc=$?") 2>&1 | tail -1', "rc=0", "pass"],
  ["if cargo test >log; then echo yes; else echo no; fi", "no", "fail"],
])("`%s` printing %j", (command, output, outcome) => expect(outcomes(command, output)).toBe(outcome));

it.each([
  ["pytest > log 2>&1; tail -3 log", "2 passed in 0.01s", "pass"],
  ["pytest > log 2>&1; tail -3 old.log", "2 passed in 0.01s", "unknown"],
  ["pytest | tee log | grep -E 'passed|failed'", "2 passed in 0.01s", "pass"],
  ["pytest | sed s/failed/passed/", "2 passed in 0.01s", "unknown"],
  ["pytest a | tail -1; pytest b | tail -1", "2 passed in 0.01s\n1 failed in 0.01s", "fail fail"],
  ["go test ./... | grep 'ok\\|FAIL'", "ok  \texample.com/shop\t0.1s", "pass"],
  ["pytest | awk 'END{print}'", "2 passed in 0.01s", "pass"],
  ["pytest | sed -n '$p'", "2 passed in 0.01s", "pass"],
  ["pytest | awk 'END{print $1}'", "2 passed in 0.01s", "unknown"],
  ["go test ./... | sed -n 1,20p", "ok  \texample.com/shop\t0.1s", "pass"],
  ["go test ./... | sed 1q", "ok  \texample.com/shop\t0.1s", "unknown"],
  ["go test ./... | awk '/^ok|FAIL/'", "ok  \texample.com/shop\t0.1s", "pass"],
  ["go test ./... | sed -n '/^ok/p'", "ok  \texample.com/shop\t0.1s", "unknown"],
  ["go test ./... | sed '/no test files/d'", "ok  \texample.com/shop\t0.1s", "pass"],
  ["go test ./... | awk '!/FAIL/'", "ok  \texample.com/shop\t0.1s", "unknown"],
  ["go test ./... | head -1", "ok  \texample.com/shop\t0.1s", "unknown"],
  ["go test ./... | head -9 | grep -v x", "ok  \tshop\t0.1s", "unknown"],
  ["tsc | grep -v node_modules | head", "", "pass"],
  ["tsc | grep -c 'error TS'", "0", "pass"],
  ["tsc | wc -l", "2", "unknown"],
  ["pytest | head -1", "2 passed in 0.01s", "pass"],
  ["pytest | tail -0; echo '2 passed in 0.01s'", "2 passed in 0.01s", "unknown"],
  ["nix-shell --run 'pytest | tail'", "2 passed in 0.01s", "pass"],
  ["go test ./... 2>&1 | grep -v ^ok", "", "pass"],
  ["go test -run Cart ./... 2>&1 | grep -v ^ok", "", "unknown"],
  ["go test ./... 2>&1 | grep FAIL", "", "unknown"],
  ["go build ./... 2>&1 | head -3; git status -s", " M a.go\n M b.go\n M c.go", "pass"],
  [
    "go build ./... 2>&1 | head -3; git status -s",
    "go: downloading a\ngo: downloading b\ngo: downloading c",
    "unknown",
  ],
  ["tsc | grep src/cart", "", "unknown"],
  ["tsc | head", "Killed", "unknown"],
  ["timeout 9 tsc | head", "", "unknown"],
  ["go vet 2>/dev/null | head", "", "unknown"],
  ["test -f x && tsc | head; true", "", "unknown"],
  ["npx eslint . || true", "", "pass"],
])("`%s` printing %j", (command, output, outcome) => expect(outcomes(command, output)).toBe(outcome));

describe("in a script", () => {
  const tree = scripts({ ci: "tsc --noEmit && eslint . && vitest run", test: "./run.py", build: "./bundle.py" });

  it("the last step's pass speaks for those before it", () => {
    expect(outcomes("npm run ci | tail -6", run("vitest.pass"), 0, tree)).toBe("pass pass pass");
  });

  it("the output names the step that failed", () => {
    expect(outcomes("npm run ci", run("eslint.fail"), 1, tree)).toBe("unknown fail unknown");
  });

  it("a failure is not put down to the other tasks of the line", () => {
    const both = scripts({ test: "vitest run", lint: "eslint .", build: "./bundle.py" });
    const failed = " ELIFECYCLE  Command failed.";
    expect(outcomes("pnpm test | tail; pnpm lint | tail -1", run("vitest.pass") + failed, 0, both)).toBe(
      "pass suspect",
    );
    expect(outcomes("pnpm test && pnpm build", run("vitest.fail"), 1, both)).toBe("fail unknown");
  });

  it("any runner's summary counts where the script can't be read", () => {
    const hidden = (file: string) => outcomes("npm test | tail -99", run(file), 0, tree);
    expect(["pytest.pass", "go.fail", "jest.empty", "ruff.pass"].map(hidden)).toEqual([
      "pass",
      "fail",
      "unknown",
      "unknown",
    ]);
  });

  it("a task runner that announces failures is believed when it announces none", () => {
    expect(outcomes("pnpm build 2>&1 | tail -5", "wrote 3 files", 0, tree)).toBe("pass");
    expect(outcomes("pnpm build 2>&1 | tail -5", " ELIFECYCLE  Command failed.", 0, tree)).toBe("suspect");
    expect(outcomes("npm run build 2>&1 | tail -5", "wrote 3 files", 0, tree)).toBe("unknown");
  });
});

it.each([
  ["pytest", "pytest.fail", [{ file: "/p/test_a.py", test: "test_b" }]],
  ["go test ./...", "go.fail", [{ file: "/p/a/*", test: "TestA" }]],
  ["vitest run", "vitest.fail", [{ file: "/p/a.test.js", test: "halves" }]],
  ["eslint .", "eslint.fail", [{ file: "/p/b.js" }]],
])("`%s` names what failed", (command, file, failures) => {
  expect(judge(command, run(file), 1)[0]?.failures).toEqual(failures);
});

it("names nothing if the count shows that some failures were cut off", () => {
  expect(judge("pytest | tail -2", "FAILED a.py::test_b\n2 failed in 0.1s")[0]).not.toHaveProperty("failures");
});

it("a linter that fails on code that doesn't compile is a failed build", () => {
  expect(judge("go vet ./...", run("go-vet.fail"), 1)).toMatchObject([{ kinds: ["build"], scope: { family: "go" } }]);
  expect(judge("go vet ./...", "a.go:1:1: unreachable code", 1)[0]?.kinds[0]).toBe("lint");
});

describe("a run of several packages", () => {
  const tree = {
    "package.json": {
      workspaces: ["packages/*"],
      scripts: { each: "jest a; jest b", chain: "jest a && jest b", all: "npm test -ws" },
    },
    "packages/api/package.json": { name: "api", scripts: { test: "vitest run", build: "tsc" } },
    "packages/web/package.json": { name: "web", scripts: { test: "jest", build: "tsc" } },
    Makefile: "test: a b\na:\n\tjest a\nb:\n\tjest b\n",
  };
  const last = "Test Suites: 1 passed, 1 total\nTests:       1 passed, 1 total\nRan all test suites.";

  it.each([
    ["npm test --workspaces | tail -3", "unknown unknown"],
    ["npm test -w api -w web | tail -3", "unknown unknown"],
    ["npm test --workspaces | grep -E 'Suites|suites|Tests:'", "unknown pass"],
    ["yarn workspaces foreach -A run test | tail -3", "unknown unknown"],
    ["bun run --filter '*' test | tail -3", "unknown unknown"],
    ["bun run --filter '*' build | tail -3", "unknown unknown"],
    ["concurrently 'jest a' 'jest b' | tail -3", "unknown unknown"],
    ["(jest a; jest b) | tail -3", "unknown pass"],
    ["for p in a b; do jest $p; done | tail -3", "unknown pass"],
    ["npm run each | tail -3", "unknown pass"],
    ["pnpm run each | tail -3", "unknown pass"],
    ["npm run all | tail -3", "unknown unknown"],
    ["pnpm run all | tail -3", "pass pass"],
    ["npm test --workspaces | tail -30", "pass pass"],
    ["npm test --workspaces", "pass pass"],
    ["npm test -w web | tail -3", "pass"],
    ["pnpm -r test | tail -3", "pass pass"],
    ["turbo run test --continue | tail -3", "pass pass"],
    ["yarn workspaces run test | tail -3", "pass pass"],
    ["(jest a && jest b) | tail -3", "pass pass"],
    ["jest a | tail -3; jest b | tail -3", "pass pass"],
    ["npm run chain | tail -3", "pass pass"],
  ])("`%s` ending in a pass", (command, expected) => expect(outcomes(command, last, 0, tree)).toBe(expected));

  it("is unknown when cut, even if the packages can't be read", () => {
    expect(outcomes("npm test --workspaces | tail -3", last, 0, {})).toBe("unknown");
  });

  it("is no pass if its runner reports a failure at the end", () => {
    const output = `${last}\nmake: Target 'test' not remade because of errors.`;
    expect(outcomes("make -k test 2>&1 | tail -4", output, 0, tree)).toBe("suspect suspect");
  });
});

describe("a run that was stopped early", () => {
  const interrupted = [
    "!!!!!!!! KeyboardInterrupt !!!!!!!!",
    "/p/test_a.py:6: KeyboardInterrupt",
    "(to show a full traceback on KeyboardInterrupt use --full-trace)",
    "2 passed in 19.81s",
  ];
  const exited = "2 passed in 0.1s\n!!!!!!!! _pytest.outcomes.Exit: no database !!!!!!!!";

  it.each([
    ["pytest | tail -4", interrupted.join("\n")],
    ["pytest | tail -2", interrupted.slice(-2).join("\n")],
    ["pytest | tail", exited],
    ["pytest", exited],
    ["rspec | tail", "RSpec is shutting down and will print the summary report...\n2 examples, 0 failures"],
  ])("is no pass of `%s` (%#)", (command, output) => {
    expect(judge(command, output)).toMatchObject([{ outcome: "unknown", why: "aborted" }]);
  });

  it("has failed if its status says so", () => expect(outcomes("pytest", exited, 2)).toBe("fail"));

  it("is not one that only tests for an interrupt", () => {
    expect(outcomes("pytest -v | tail", "a.py::test_stop[KeyboardInterrupt] PASSED\n1 passed in 0.1s")).toBe("pass");
  });
});

describe("a run that skips tests", () => {
  const test = (verdict: string) => `=== RUN   TestA\n--- ${verdict}: TestA (0.00s)\n`;
  const end = "PASS\nok  \texample.com/shop\t0.002s\n";
  const [skipped, passed] = [test("SKIP") + end, test("PASS") + end];

  it.each([
    ["go test -v ./...", skipped, "unknown"],
    ["go test -v ./... | tail -20", skipped + skipped, "unknown"],
    [
      "go test -v ./...",
      `PASS\nok  \tshop/a\t0.1s [no tests to run]\n${skipped}?   \tshop/c\t[no test files]`,
      "unknown",
    ],
    ["go test -v ./...", test("PASS") + skipped, "pass"],
    ["go test -v ./...", test("SKIP") + passed, "pass"],
    ["go test -v ./...", skipped + passed, "pass"],
    ["go test -v ./...", passed + skipped, "pass"],
    ["go test -v ./... | tail -4", skipped, "pass"],
    ["go test -v ./... | grep -v 'PASS:'", skipped, "pass"],
    ["gotestsum", "DONE 2 tests, 2 skipped in 0.1s", "unknown"],
    ["gotestsum", "DONE 12 tests, 2 skipped in 0.1s", "pass"],
    ["python -m unittest", "Ran 2 tests in 0.000s\n\nOK (skipped=2)", "unknown"],
    ["python -m unittest", "Ran 3 tests in 0.000s\n\nOK (skipped=2)", "pass"],
    ["rspec", "2 examples, 0 failures, 2 pending", "unknown"],
    ["rails test", "2 runs, 0 assertions, 0 failures, 0 errors, 2 skips", "unknown"],
  ])("`%s` (%#)", (command, output, expected) => expect(outcomes(command, output)).toBe(expected));
});

describe("a run with a coverage threshold", () => {
  const summary = "3 passed in 0.08s";
  const met = `Required test coverage of 90% reached. Total coverage: 95.00%\n${summary}`;
  const jest = "Test Suites: 1 passed, 1 total\nRan all test suites.";

  it.each([
    ["pytest --cov-fail-under=90 | tail -1", summary, "unknown"],
    ["pytest --cov-fail-under 90 | grep -E 'passed|failed'", summary, "unknown"],
    ["PYTEST_ADDOPTS=--cov-fail-under=90 pytest | tail -1", summary, "unknown"],
    ["npm test | tail -1", summary, "unknown"],
    ["pnpm test | tail -1", summary, "pass"],
    ["pytest --cov-fail-under=90 | tail -2", met, "pass"],
    ["pytest --cov-fail-under=90 | tail -2", `FAIL Required test coverage of 90% not reached.\n${summary}`, "fail"],
    ["pytest --cov-fail-under=90 | grep -iE 'passed|fail'", summary, "pass"],
    ["pytest --cov-fail-under=90", summary, "pass"],
    ["pytest --cov-fail-under=0 | tail -1", summary, "pass"],
    ["npm test -- --no-cov | tail -1", summary, "pass"],
    ["pytest --cov=shop | tail -1", summary, "pass"],
    ["jest --coverageThreshold={} | tail -2", jest, "unknown"],
    ["jest --coverageThreshold={} | tail -3", `-----|-----|-----\n${jest}`, "pass"],
  ])("`%s` (%#)", (command, output, expected) => {
    expect(outcomes(command, output, 0, scripts({ test: "pytest --cov-fail-under=90" }))).toBe(expected);
  });
});
