import type { Finding } from "@canarygate/findings";
import type { Attempt, AuditReport, Explanation, ProbedHook } from "@canarygate/prober";

const SETTINGS = ".claude/settings.json";

/** The report knows no code, so its tests need no real one. */
export function finding(parts: Partial<Omit<Finding, "code">> & { code?: string } = {}): Finding {
  const usual = { code: "some-fault", severity: "error", message: "It is broken.", fix: "Mend it.", args: {} };
  return { ...usual, file: "gate.sh", line: 7, column: 3, ...parts } as Finding;
}

export function warning(parts: Parameters<typeof finding>[0] = {}): Finding {
  return finding({ code: "some-doubt", severity: "warning", message: "It is fragile.", ...parts });
}

export function hook(parts: Partial<ProbedHook> = {}): ProbedHook {
  return {
    id: "PreToolUse[Bash]#0",
    host: "claude",
    file: SETTINGS,
    line: 5,
    pointer: "/hooks/PreToolUse/0/hooks/0",
    event: "PreToolUse",
    matcher: "Bash",
    type: "command",
    command: "./gate.sh",
    status: "alive",
    evidence: "blocked `git push --force`, allowed `git status`",
    findings: [],
    proof: {},
    ...parts,
  };
}

export function deadHook(parts: Partial<ProbedHook> = {}): ProbedHook {
  return hook({ id: "PreToolUse[Bash]#1", status: "dead", evidence: "exits 1", findings: [finding()], ...parts });
}

export function attempt(parts: Partial<Attempt> = {}): Attempt {
  return {
    role: "canary",
    label: "`rm -rf x`",
    before: [],
    call: { event: "PreToolUse", tool: "Bash", input: { command: "rm -rf x" } },
    outcome: "block",
    exitCode: 2,
    timedOut: false,
    durationMs: 31,
    stdout: "",
    stderr: "",
    ...parts,
  };
}

const isolation = { kind: "sandbox", detail: "no network" } as const;

export function run(hooks: ProbedHook[], findings: Finding[] = []): AuditReport {
  return { version: 1, kind: "run", marker: "CANARYGATE-5D01C7AE", isolation, hooks, findings };
}

export function explanation(parts: Partial<Explanation> = {}): Explanation {
  const hosts = [{ host: "claude", call: attempt().call, outcome: "allow" } as const];
  return {
    version: 1,
    kind: "explain",
    outcome: "allow",
    complete: true,
    hosts,
    isolation,
    hooks: [],
    findings: [],
    ...parts,
  };
}

/** A report with this text wherever a hook or a settings file can put some. */
export function reportWith(text: string): AuditReport {
  const words = { message: text, fix: text, file: text };
  const call = { event: text, tool: text, input: { [text]: text } };
  const attempts = [attempt({ label: text, stdout: text, stderr: text, call, before: [{ call }] })];
  const parts = { id: text, evidence: text, command: text, type: text, file: text, proof: { rerun: `echo ${text}` } };
  return run(
    [
      deadHook({ ...parts, findings: [finding(words), warning(words)] }),
      hook({ ...parts, host: "codex", status: "unproven", skipped: text, findings: [warning({ code: "skipped" })] }),
      hook({ ...parts, attempts }),
    ],
    [finding({ ...words, code: "general" })],
  );
}
