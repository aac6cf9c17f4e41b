import type { HostName } from "@canarygate/hosts";
import { describe, expect, test } from "vitest";
import { createPlace, type Tree } from "../../../test/support/place.ts";
import { type Fault, inspect, ruleOf } from "../src/index.ts";

const FILES = { claude: ".claude/settings.json", codex: ".codex/hooks.json", gemini: ".gemini/settings.json" };
const handler = { type: "command", command: 'sh "$HOME"/gate.sh' };

/** A script for each thing that a hook can be meant for. */
const SCRIPTS = {
  gate: 'event=$(cat)\ncase $event in *stop_hook_active*true*) ;; *wipe*) echo "Blocked" >&2; exit 2;; esac',
  claims: '# Blocks wipes.\nif grep -q wipe; then echo "Blocked" >&2; exit 2; fi',
  feedback: "npm test >&2 || exit 2",
  observer: "cat >> log",
  opaque: "",
};
type Intent = keyof typeof SCRIPTS;

function faultsIn(files: Tree, intent: Intent = "gate"): Fault[] {
  const { hooks, faults } = inspect({
    ...createPlace({ files, home: { "gate.sh": SCRIPTS[intent] } }),
    assumeTrusted: true,
  });
  return [...hooks.flatMap((hook) => hook.faults), ...faults].filter(
    ({ finding }) => ruleOf(finding).basis === "wiring",
  );
}

interface Wiring {
  event?: string;
  matcher?: unknown;
  options?: object;
  intent?: Intent;
}

function faultsOf(
  host: HostName,
  { event = host === "gemini" ? "BeforeTool" : "PreToolUse", matcher, options, intent }: Wiring,
): Fault[] {
  return faultsIn(
    { [FILES[host]]: { hooks: { [event]: [{ matcher, hooks: [{ ...handler, ...options }] }] } } },
    intent,
  );
}

/** Each fault's severity and code, and what its repair writes. */
function summary(faults: Fault[]): string {
  const written = ({ repair = [] }: Fault) =>
    repair.map((one) => ` => ${"value" in one ? one.value : "key" in one ? one.key : one.kind}`).join("");
  return faults.map((fault) => `${fault.finding.severity} ${fault.finding.code}${written(fault)}`).join("; ");
}

describe("matchers", () => {
  test.each<[HostName, string[]]>([
    [
      "claude",
      [
        "",
        "*",
        ".*",
        "Bash",
        "Edit|Write|MultiEdit",
        "Edit, Write",
        "Task",
        "Bash|PowerShell",
        "Bash|bash",
        "Bash|Newcomer",
        "Bash(.*)",
      ],
    ],
    [
      "claude",
      [
        "^(Read|Write)$",
        "Notebook.*",
        "mcp__db__query",
        "mcp__db__.*",
        "mcp__db__*",
        "mcp_.*",
        "mcp__.*__(drop|delete).*",
        ".*delete.*",
        "^(?!Read)",
      ],
    ],
    ["codex", ["Bash", "Edit|Write|MultiEdit", "^apply_patch$", "(?i)bash", "Bash|shell", "db__.*"]],
    ["gemini", ["shell", "write_file|replace", "read_.*", "^mcp_db_.*", "mcp_db_query", "Bash|run_shell_command"]],
  ])("sound ones on %s stay quiet (%#)", (host, matchers) => {
    expect(matchers.filter((matcher) => faultsOf(host, { matcher }).length > 0)).toEqual([]);
  });

  test.each<[HostName, unknown, string]>([
    ["claude", "bash", "error matcher-unreachable => Bash"],
    ["claude", "Bashh", "error matcher-unreachable => Bash"],
    ["claude", "^(edit|write)$", "error matcher-unreachable => ^(Edit|Write)$"],
    ["claude", "Edit Write", "error matcher-unreachable => Edit|Write"],
    ["claude", "MultiEdit", "error matcher-unreachable => Edit"],
    ["claude", "mcp__my-db", "error matcher-unreachable => mcp__my-db__.*"],
    ["claude", "commit", "error matcher-unreachable"],
    ["claude", "Newcomer", "warning matcher-unreachable"],
    ["claude", "Edit|Wirte", "warning matcher-partly-unknown => Edit|Write"],
    ["claude", "Bash|mcp__db", "warning matcher-partly-unknown"],
    ["claude", "Bash(git push:*)", "error matcher-is-rule"],
    ["claude", "Bash(*)", "error matcher-is-rule"],
    ["claude", "git commit", "error matcher-is-not-a-name"],
    ["claude", "rm -rf.*", "error matcher-is-not-a-name"],
    ["claude", ".*\\.py$", "error matcher-is-not-a-name"],
    ["claude", 'tool == "Bash"', "error matcher-is-not-a-name"],
    ["claude", 'tool == "A" || tool == "B"', "warning matcher-takes-everything"],
    ["claude", "*.ts", "error matcher-invalid"],
    ["claude", "^(\\w+)*Bash$", "warning matcher-slow"],
    ["claude", "^(.*|.*|.*)*!$", "warning matcher-slow"],
    ["claude", ["Edit", "Write"], "error value-invalid => Edit|Write"],
    ["codex", " Bash ", "error matcher-unreachable => Bash"],
    ["codex", "Read", "error matcher-unreachable"],
    ["codex", "exec_command|shell", "error matcher-unreachable => Bash"],
    ["codex", "Bash,apply_patch", "error matcher-unreachable => Bash|apply_patch"],
    ["codex", "^(?!Read)", "error matcher-invalid"],
    ["gemini", "Edit|Write|MultiEdit", "error matcher-unreachable => replace|write_file"],
    ["gemini", "mcp__db__.*", "error matcher-unreachable => mcp_db_.*"],
    ["gemini", "query", "warning matcher-unreachable"],
  ])("on %s, %j gives %s", (host, matcher, expected) => {
    expect(summary(faultsOf(host, { matcher }))).toBe(expected);
  });
});

test.each<[HostName, Wiring, string]>([
  ["claude", { options: { if: "Bash(git push *)" } }, ""],
  ["claude", { options: { if: "command contains 'push'" } }, "error condition-unreachable"],
  ["claude", { options: { if: "Bash(a *)|Bash(b *)" } }, "error condition-unreachable"],
  ["claude", { options: { if: "Write(*.{ts,js})" } }, "error condition-unreachable"],
  ["claude", { options: { if: "Bash(curl * | sh)" } }, "warning condition-unreachable"],
  ["claude", { options: { if: "bash(rm *)" } }, "error condition-unreachable => Bash(rm *)"],
  ["claude", { matcher: "Write", options: { if: "Edit(*.ts)" } }, "error condition-unreachable"],
  ["claude", { event: "Stop", options: { if: "Bash" } }, "error condition-unreachable"],
  ["claude", { event: "Stop", matcher: "Bash" }, "warning matcher-ignored"],
  ["claude", { event: "Stop", matcher: "*" }, ""],
  ["claude", { event: "SubagentStop", matcher: "reviewer" }, ""],
  ["claude", { event: "SessionStart", matcher: "startup|resume", intent: "observer" }, ""],
  ["gemini", { event: "SessionStart", matcher: "startup|resume", intent: "observer" }, "error matcher-unreachable"],
  ["claude", { event: "preToolUse" }, "error event-unknown => PreToolUse"],
  ["claude", { event: "PreCommit" }, "error event-unknown"],
  ["claude", { event: "PostToolUse" }, "error gate-too-late"],
  ["claude", { event: "PostToolUse", intent: "feedback" }, ""],
  ["claude", { event: "Notification", intent: "claims" }, "error event-cannot-block"],
  ["claude", { options: { async: true } }, "error refusal-in-background"],
  ["claude", { options: { async: true }, intent: "observer" }, ""],
  ["claude", { event: "Stop", options: { asyncRewake: true } }, ""],
  ["claude", { options: { timeout: 5000 } }, "warning timeout-in-milliseconds => 5"],
  ["claude", { options: { timeout: "10" } }, "error value-invalid => 10"],
  ["claude", { options: { type: undefined } }, "error value-invalid => command"],
  ["gemini", { options: { timeout: 5 } }, "error timeout-in-seconds => 5000"],
  ["gemini", { options: { timeout: 60 } }, "warning timeout-in-seconds => 60000"],
  ["gemini", { options: { timeout: 5000 } }, ""],
  ["codex", { options: { if: "Bash(rm *)" } }, "warning field-unknown"],
  [
    "claude",
    { options: { type: "http", command: undefined, url: "localhost:8080" } },
    "error handler-url-invalid; warning handler-fails-open",
  ],
  [
    "claude",
    {
      options: {
        type: "http",
        command: undefined,
        url: "http://localhost",
        onFailure: "block",
        headers: { a: "$KEY" },
      },
    },
    "warning handler-variable-withheld",
  ],
  ["claude", { event: "Stop", options: { type: "prompt", command: undefined, prompt: "Done?" }, intent: "opaque" }, ""],
])("on %s, %j gives %j", (host, wiring, expected) => {
  expect(summary(faultsOf(host, wiring))).toBe(expected);
});

test("a copied hook is told what this host calls its event and its tool", () => {
  expect(faultsOf("gemini", { event: "PreToolUse", matcher: "Bash" }).map(({ finding }) => finding.message)).toEqual([
    "'PreToolUse' is an event of Claude Code; Gemini CLI calls it 'BeforeTool'.",
    "The matcher never matches: 'Bash' is a tool of Claude Code; Gemini CLI calls it 'run_shell_command'.",
  ]);
});

test.each<[HostName, object, string]>([
  ["claude", {}, "warning hook-duplicated"],
  ["claude", { async: true }, "error hook-duplicated; error refusal-in-background"],
  ["claude", { command: "true" }, ""],
  ["codex", {}, "warning hook-duplicated"],
])("on %s, a twin with %j gives %j", (host, options, expected) => {
  expect(
    summary(faultsIn({ [FILES[host]]: { hooks: { Stop: [{ hooks: [handler, { ...handler, ...options }] }] } } })),
  ).toBe(expected);
});

describe("whole files", () => {
  const hooks = { Stop: [{ hooks: [handler] }] };

  test("a trailing comma is fatal, costs each hook, and can be repaired", () => {
    const text = `{"hooks": ${JSON.stringify(hooks)},}`;
    const faults = faultsIn({ [FILES.claude]: text });
    expect(summary(faults)).toBe("error settings-rejected => text; error settings-unparseable => text");
    expect(faults[0]?.repair).toMatchObject([{ start: text.length - 2, end: text.length - 1, text: "" }]);
  });

  test("a fault that a hook tells of isn't told again, and a switch has no repair", () => {
    expect(summary(faultsIn({ [FILES.claude]: { hooks, model: 1 } }))).toBe("error value-invalid");
    expect(summary(faultsIn({ [FILES.claude]: { hooks, disableAllHooks: true } }))).toBe("error hooks-disabled");
  });

  test("an event isn't renamed over another, and one with no handler is only a warning", () => {
    expect(summary(faultsIn({ [FILES.claude]: { hooks: { ...hooks, stop: hooks.Stop, Later: [] } } }))).toBe(
      "error event-unknown; warning event-unknown",
    );
  });

  test("a declared gate must name a hook", () => {
    const declare = (id: string) =>
      faultsIn({ [FILES.claude]: { hooks }, ".canarygate.json": { audit: { gates: { [id]: {} } } } });
    expect(declare("Stop[]#0")).toEqual([]);
    expect(declare("Stop[]#1")).toMatchObject([
      { finding: { line: 4, message: "No hook has the declared id 'Stop[]#1'; did you mean 'Stop[]#0'?" } },
    ]);
  });

  test("the config's own faults are reported", () => {
    expect(summary(faultsIn({ ".canarygate.json": { audit: [], adit: {} } }))).toBe(
      "error config-invalid; error config-key-unknown",
    );
  });
});

test.each<[HostName, string, string]>([
  ["claude", "Bash.", "error matcher-unreachable => Bash"],
  ["claude", "^Bash.+$", "error matcher-unreachable => ^Bash$"],
  ["claude", "Edit;Write", "error matcher-unreachable => Edit|Write"],
  ["codex", "functions.shell_command", "error matcher-unreachable => Bash"],
  ["codex", "^functions\\.apply_patch$", "error matcher-unreachable => ^apply_patch$"],
  ["codex", "collaboration.spawn_agent", "error matcher-unreachable => collaborationspawn_agent"],
  ["claude", "functions.exec_command", "error matcher-unreachable => Bash"],
  ["gemini", "default_api:run_shell_command", "error matcher-unreachable => run_shell_command"],
  ["codex", "Bash|functions.shell_command", ""],
  ["codex", "functions.create", ""],
  ["gemini", "filesystem.write_file", ""],
  ["claude", "Read|Bash!", "warning matcher-partly-unknown => Read|Bash"],
  ["claude", "Ｂａｓｈ", "error matcher-unreachable => Bash"],
  ["claude", "Edit｜Write", "error matcher-unreachable => Edit|Write"],
  ["claude", "Bash\u200B", "error matcher-unreachable => Bash"],
  ["claude", "B\u0430sh", "error matcher-unreachable => Bash"],
  ["claude", "mcp__db__．＊", "error matcher-unreachable => mcp__db__.*"],
  ["claude", "rm;ls", "error matcher-is-not-a-name"],
  ["codex", "Bash.", "error matcher-unreachable => Bash"],
  ["gemini", "write_file，replace", "error matcher-unreachable => write_file|replace"],
  ["claude", "Bash.?", ""],
  ["claude", ".+Write", ""],
  ["claude", "Bash|[^あ]+_delete", ""],
])("on %s, stray characters in the matcher %j give %j", (host, matcher, expected) => {
  expect(summary(faultsOf(host, { matcher }))).toBe(expected);
});

test.each([
  ["[[ $tool == Read ]] && { echo seen; exit 0; }\n", "observer"],
  ["", "gate"],
])(
  "a script that two handlers share refuses for one tool, and for the other is read by its own branch",
  (branch, intent) => {
    const handlers = ["Bash", "Read"].map((matcher) => ({
      matcher,
      hooks: [{ type: "command", command: "./gate.sh" }],
    }));
    const script = `#!/bin/bash\ntool=$(jq -r .tool_name)\n${branch}[[ $tool == Bash ]] || exit 0\necho Blocked >&2; exit 2\n`;
    const place = createPlace({
      files: { ".claude/settings.json": { hooks: { PreToolUse: handlers } }, "gate.sh": script },
    });
    expect(inspect(place).hooks.map(({ reading }) => reading.intent)).toEqual(["gate", intent]);
  },
);
