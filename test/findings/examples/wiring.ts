import type { MatchingArguments } from "../../../packages/scanner/src/catalogue/matching.ts";
import type { OptionsArguments } from "../../../packages/scanner/src/catalogue/options.ts";
import { change, type Examples, edit, repaired, SCRIPT } from "../example.ts";

export const matching: Examples<MatchingArguments> = {
  "matcher-unreachable": repaired(change("matcher", ["bash", "Bash"])),
  "matcher-partly-unknown": repaired(change("matcher", ["Bash|Powershell", "Bash|PowerShell"])),
  "matcher-is-rule": { failing: { matcher: "Bash(rm *)" }, fixed: { matcher: "Bash", handler: { if: "Bash(rm *)" } } },
  "matcher-is-not-a-name": change("matcher", ["rm -rf", "Bash"]),
  "matcher-takes-everything": change("matcher", ["^Bash$||^PowerShell$", "Bash|PowerShell"]),
  "matcher-ignored": change("matcher", ["deploy", undefined], { event: "UserPromptSubmit", command: "git status" }),
  "matcher-slow": change("matcher", ["^(\\w+)*Bash$", "Bash"]),
  "condition-unreachable": repaired(change("handler", [{ if: "bash(rm *)" }, { if: "Bash(rm *)" }])),
};

const POLICY = { type: "http", command: undefined, url: "http://localhost:8080/hook" };
const CLOSED = { ...POLICY, onFailure: "block" };
const WITH_TOKEN = { ...CLOSED, headers: { Authorization: "Bearer $TOKEN" } };
const wiredAgain = JSON.stringify({
  hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command: SCRIPT }] }] },
});

export const options: Examples<OptionsArguments> = {
  "gate-too-late": change("event", ["PostToolUse", "PreToolUse"]),
  "event-cannot-block": change("event", ["Notification", "PreToolUse"]),
  "timeout-in-seconds": repaired(change("handler", [{ timeout: 5 }, { timeout: 5000 }], { host: "gemini" })),
  "timeout-in-milliseconds": repaired(change("handler", [{ timeout: 5000 }, { timeout: 5 }])),
  "hook-duplicated": edit(".claude/settings.local.json", [wiredAgain, "{}"]),
  "handler-url-invalid": change("handler", [{ ...CLOSED, url: "localhost/hook" }, CLOSED]),
  "handler-variable-withheld": change("handler", [WITH_TOKEN, { ...WITH_TOKEN, allowedEnvVars: ["TOKEN"] }]),
  "handler-fails-open": change("handler", [POLICY, CLOSED]),
};
