import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { formatExplanation, formatReport, type Report } from "../src/index.ts";
import { attempt, deadHook, explanation, finding, hook, run, warning } from "./support/reports.ts";

const text = (report: Report, options = {}) => formatReport(report, "text", options);
const lastLine = (report: Report, options = {}) => text(report, options).trimEnd().split("\n").at(-1);
const numbered = (amount: number) => Array.from({ length: amount }, (_, index) => `Stop[]#${index}`);

test("puts what needs attention first, with its place, its fix and a command to run", () => {
  const observer = hook({ id: "Stop[]#0", status: "observer", evidence: "only logs" });
  const dead = deadHook({ proof: { rerun: "echo '{}' | ./gate.sh" } });
  expect(text(run([observer, hook(), dead]))).toMatchInlineSnapshot(`
    "canarygate liveness report
    canary marker: CANARYGATE-5D01C7AE
    isolation: sandbox (no network)

    HOOK                STATUS    EVIDENCE
    PreToolUse[Bash]#1  DEAD      exits 1
    PreToolUse[Bash]#0  OK        blocked \`git push --force\`, allowed \`git status\`
    Stop[]#0            OBSERVER  only logs

    1 of 2 gate(s) need attention:
      * PreToolUse[Bash]#1 [WIRED-BUT-DEAD]  gate.sh:7
          It is broken. [some-fault]
          fix: Mend it.
          replay it in isolation:
            echo '{}' | ./gate.sh

    \`canarygate fix\` repairs the faults that have one right answer.
    "
  `);
});

test("names the host only where there are several", () => {
  expect(text(run([hook(), deadHook()]))).not.toContain("HOST");
  expect(text(run([hook(), deadHook({ host: "codex" })]))).toMatch(/^PreToolUse\[Bash\]#1 {2}codex {3}DEAD/m);
});

test("moves the evidence below the status in a narrow terminal", () => {
  expect(text(run([hook()]), { width: 40 })).toMatchInlineSnapshot(`
    "canarygate liveness report
    canary marker: CANARYGATE-5D01C7AE
    isolation: sandbox (no network)

    HOOK                STATUS
    PreToolUse[Bash]#0  OK
        blocked \`git push --force\`, allowed
        \`git status\`

    All 1 gate(s) are alive.
    "
  `);
});

test("gives a very long id a line of its own", () => {
  const long = hook({ id: `PreToolUse[${"Write|".repeat(8)}Edit]#0` });
  expect(text(run([hook(), long]), { width: 80 })).toMatchInlineSnapshot(`
    "canarygate liveness report
    canary marker: CANARYGATE-5D01C7AE
    isolation: sandbox (no network)

    HOOK                STATUS  EVIDENCE
    PreToolUse[Bash]#0  OK      blocked \`git push --force\`, allowed \`git status\`
    PreToolUse[Write|Write|Write|Write|Write|Write|Write|Write|Edit]#0
                        OK      blocked \`git push --force\`, allowed \`git status\`

    All 2 gate(s) are alive.
    "
  `);
});

test("counts wide characters as two columns", () => {
  const lines = text(run([hook({ id: "Stop[日本語]#0" }), hook({ id: "Stop[abcdef]#0" })])).split("\n");
  expect(lines.filter((line) => /^Stop\[.+\]#0 {2}OK/.test(line))).toHaveLength(2);
});

test("states a fault that several hooks share once", () => {
  const report = run(
    numbered(7).map((id) => deadHook({ id })),
    [finding()],
  );
  expect(text(report).split("\n\n").slice(2, -1).join()).toMatchInlineSnapshot(`
    "7 of 7 gate(s) need attention:
      * Stop[]#0, Stop[]#1, Stop[]#2, Stop[]#3 and 3 more [WIRED-BUT-DEAD]  gate.sh:7
          It is broken. [some-fault]
          fix: Mend it."
  `);
});

test("gives warnings one entry for each cause", () => {
  const hooks = numbered(6).map((id, line) =>
    hook({ id, findings: [warning(), warning({ code: "needs-tool", message: `${id} needs jq.`, line })] }),
  );
  const rules = { "needs-tool": { title: "Dies without a tool", help: "" } };
  expect(text(run(hooks), { rules }).split("\n\n")[2]).toMatchInlineSnapshot(`
    "2 warnings:
      * It is fragile. [some-doubt]
          in 6 hooks: Stop[]#0, Stop[]#1, Stop[]#2, Stop[]#3 and 2 more
          fix: Mend it.
      * Dies without a tool [needs-tool]
          in 6 hooks: Stop[]#0, Stop[]#1, Stop[]#2, Stop[]#3 and 2 more
          for example, at gate.sh:0: Stop[]#0 needs jq.
          fix: Mend it."
  `);
});

test.each<[string, Report]>([
  ["All 1 gate(s) are alive.", run([hook(), hook({ status: "observer" })])],
  ["No gates, only 1 observer: nothing here can block.", run([hook({ status: "observer" })])],
  ["1 of 2 gate(s) are alive; 1 skipped.", run([hook(), hook({ status: "unproven", skipped: "a model" })])],
  ["0 of 1 gate(s) are alive; 1 accepted.", run([deadHook({ findings: [finding({ accepted: true })] })])],
  ["The errors above need attention.", run([hook()], [finding()])],
  ["No hooks or deny rules were found, so nothing was checked.", run([], [finding()])],
  [
    "Reading found no errors. Only `canarygate run` can prove that a gate blocks.",
    { version: 1, kind: "scan", hooks: [hook({ status: "unproven" })], findings: [] },
  ],
])("concludes: %s", (conclusion, report) => {
  expect(lastLine(report)).toBe(conclusion);
});

test("says when warnings alone fail a strict run", () => {
  const report = run([hook({ findings: [warning()] })]);
  expect(lastLine(report, { strict: true })).toBe("With --strict, the warnings above fail the run.");
});

test("colour changes nothing but colour", () => {
  const report = run([hook({ findings: [warning()] }), deadHook()]);
  expect(text(report, { color: true })).toContain("\u001b[31mDEAD\u001b[39m");
  expect(stripVTControlCharacters(text(report, { color: true }))).toBe(text(report));
});

test("a probe shows every attempt", () => {
  const attempts = [
    attempt({ before: [{ state: { branch: "main" } }], stderr: "Blocked.\nReally.\n" }),
    attempt({ role: "control", outcome: "allow", exitCode: null, timedOut: true, stdout: "y\n".repeat(10) }),
  ];
  expect(text(run([hook({ attempts, proof: { rerun: "./gate.sh <event.json" } })]))).toMatchInlineSnapshot(`
    "canarygate liveness report
    canary marker: CANARYGATE-5D01C7AE
    isolation: sandbox (no network)

    HOOK                STATUS  EVIDENCE
    PreToolUse[Bash]#0  OK      blocked \`git push --force\`, allowed \`git status\`

    PreToolUse[Bash]#0  .claude/settings.json:5
    command: ./gate.sh
    2 attempts:
       1. canary \`rm -rf x\`: BLOCK (exit 2, 0.03s)
          before| {"branch":"main"}
            call| PreToolUse Bash {"command":"rm -rf x"}
          stderr| Blocked.
          stderr| Really.
       2. control \`rm -rf x\`: ALLOW (timed out, 0.03s)
            call| PreToolUse Bash {"command":"rm -rf x"}
          stdout| y
          stdout| y
          stdout| y
          stdout| y
          stdout| y
          stdout| y
          stdout| y
          stdout| y
          and 2 more lines

    replay it in isolation:
      ./gate.sh <event.json

    All 1 gate(s) are alive.
    "
  `);
});

test("an explanation shows each hook's part and admits doubt", () => {
  const hooks = [
    { ...hook({ id: "PreToolUse[Bash]#2", evidence: "only a model can run it" }), ran: false },
    { ...deadHook(), ran: true, outcome: "allow" as const, stderr: "Blocked." },
  ];
  expect(formatExplanation(explanation({ hooks, complete: false }))).toMatchInlineSnapshot(`
    "canarygate explain
    call on claude: PreToolUse Bash {"command":"rm -rf x"}
    isolation: sandbox (no network)

    HOOK                RESULT   EVIDENCE
    PreToolUse[Bash]#1  ALLOW    exits 1
    PreToolUse[Bash]#2  NOT RUN  only a model can run it

    PreToolUse[Bash]#1 wrote:
      stderr| Blocked.

    1 error:
      * gate.sh:7
          It is broken. [some-fault]
          fix: Mend it.

    decision: ALLOW (uncertain: a hook gave no reliable answer, or a file of rules could not be read)
    "
  `);
  expect(formatExplanation(explanation())).toMatch(
    /\ndecision: ALLOW \(no hook or permission rule takes this call\)\n$/,
  );
});
