import { describe, expect, it } from "vitest";
import { analyse, type ShellOptions } from "../src/index.ts";

function evidence(source: string, options?: ShellOptions) {
  const found = analyse(source, options).commands.find(({ program }) => program === "check");
  return [found?.zeroProvesSuccess ? "proven" : found?.mask, found?.failure];
}

describe("an overall 0 proves success", () => {
  it.each([
    ["check", "own"],
    ["check > log 2>&1", "own"],
    ["cd api && check", "own"],
    ["other; check", "own"],
    ["other | check", "own"],
    ["check && echo fine", "own"],
    ["check && other", "shared"],
    ["other && check", "shared"],
    ["(cd api; check)", "own"],
    ["{ other; check; } > log", "own"],
    ["time check", "own"],
    ["exec check", "own"],
    ["set -o pipefail; check | tail -5", "own"],
    ["set -euo pipefail\ncheck | tee log\necho done", "own"],
    ["set -o pipefail; check | grep ok", "shared"],
    ["set -e; check; other", "shared"],
    ["check || exit 1", "own"],
    ["check || exit", "own"],
    ["check || false", "own"],
    ["check || { echo failed; exit 2; }; echo fine", "own"],
    ["check; exit $?", "own"],
    ["check; rc=$?; other; exit $rc", "own"],
    ['check > log; rc=$?; tail log; [ "$rc" -eq 0 ]', "own"],
    ["check; if [[ $? -ne 0 ]]; then exit 1; fi", "own"],
    ["check; rc=$?; (( rc == 0 ))", "own"],
    ["bad=0; check || bad=1; other || bad=1; exit $bad", "shared"],
    ["check || bad=1; exit ${bad:-0}", "own"],
    ["check; a=$?; other; b=$?; exit $((a + b))", "shared"],
    ["check | tail; exit ${PIPESTATUS[0]}", "own"],
    ["check | tail; test $PIPESTATUS = 0", "own"],
    ["if check; then echo ok; else exit 1; fi", "own"],
    ["if ! check; then exit 1; fi", "own"],
    ["out=$(check)", "own"],
    ['out=$(check 2>&1); rc=$?; echo "$out"; exit $rc', "own"],
    ["run() { check; }; run", "own"],
    ['run() { "$@" || return 1; echo ok; }; run check', "own"],
    ["bash -c 'check'", "own"],
    ["bash -o pipefail -c 'check | tail'", "own"],
    ["sh -ec 'check; echo done'", "own"],
    ["bash <<'EOF'\ncheck\nEOF", "own"],
    ["eval check", "own"],
    ["check & wait $!", "own"],
    ["check & job=$!; other; wait $job", "own"],
    ["for d in a b; do (cd $d && check) || exit 1; done", "shared"],
    ["for f in *.py; do check $f || exit 1; done", "own"],
    ["ls | xargs check", "own"],
    ["trap 'rm -f x' EXIT; check", "own"],
  ])("%s", (source, failure) => expect(evidence(source)).toEqual(["proven", failure]));
});

describe("the status is masked", () => {
  it.each([
    ["check | tail", "pipe"],
    ["check |& tail", "pipe"],
    ["set -o pipefail; set +o pipefail; check | tail", "pipe"],
    ["(set -o pipefail); check | tail", "pipe"],
    ["set -o pipefail; bash -c 'check | tail'", "pipe"],
    ["check | tail; exit ${PIPESTATUS[1]}", "pipe"],
    ["check | tail; echo; exit ${PIPESTATUS[0]}", "pipe"],
    ["check || true", "or"],
    ["check || exit 0", "or"],
    ["check && echo pass || echo fail", "or"],
    ["set -e; (check; other) || true", "or"],
    ["(check || exit 1); echo", "or"],
    ['check; echo "exit $?"', "sequence"],
    ["check; echo; exit $?", "sequence"],
    ["check; rc=$?; rc=0; exit $rc", "sequence"],
    ["check; rc=$?; read rc; exit $rc", "sequence"],
    ["set -e; check && other; echo", "sequence"],
    ["set -e; set +e; check; echo", "sequence"],
    ["for d in a b; do check; done", "sequence"],
    ["! check", "negated"],
    ["check &", "background"],
    ["check & wait", "background"],
    ["echo $(check)", "substitution"],
    ["export out=$(check)", "substitution"],
    ["diff <(check) expected", "substitution"],
    ["if check; then echo ok; fi", "condition"],
    ["until check; do sleep 1; done", "condition"],
    ["exit 0; check", "conditional"],
    ["trap 'exit 0' EXIT; check", "unreadable"],
    ["check; fi", "unreadable"],
    ["! { set -e; other; }; check", "unreadable"],
  ])("%s", (source, mask) => expect(evidence(source)).toEqual([mask, "unrelated"]));

  it.each([
    "test -d tests || check",
    "if [ -f x ]; then check; fi",
    "case $x in a) check;; esac",
    "for f in $(ls); do check || exit 1; done",
    "ls | xargs -r check",
  ])("%s may not run at all", (source) => expect(evidence(source)[0]).toBe("conditional"));
});

it("takes pipefail as an option", () => {
  expect(evidence("check | tail", { pipefail: true })).toEqual(["proven", "own"]);
});

it("does not list a function that is never called, or a program that a function replaces", () => {
  expect(analyse("f() { check; }").commands).toEqual([]);
  expect(analyse("check() { true; }; check").commands.map(({ program }) => program)).toEqual(["true"]);
});
