import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

// A gate in each language that a scan reads.
const GATES = {
  "gate.sh": `#!/bin/bash
set -euo pipefail
input=$(cat)
command=$(echo "$input" | jq -r '.tool_input.command // empty')
deny() { jq -n --arg reason "$1" '{decision: "block", reason: $reason}'; exit 0; }
for word in sudo deploy; do [[ "\${command}" =~ $word ]] && deny "no $word"; done
case "$command" in *"rm -rf"*) echo "Blocked" >&2; exit 1 ;; esac
if [ -n "$command" ] && echo "$command" | grep -qE 'git push.*--force'; then exit 2; fi
`,
  "gate.py": `#!/usr/bin/env python3
import json, re, sys
def main():
    try:
        command = json.load(sys.stdin).get("tool_input", {}).get("command", "")
    except ValueError:
        return
    for pattern in [r"rm\\s+-rf", "sudo"]:
        if re.search(pattern, command):
            print(f"Blocked: {command}", file=sys.stderr)
            sys.exit(2)
if __name__ == "__main__":
    main()
`,
  "gate.mjs": `#!/usr/bin/env node
import { readFileSync } from "node:fs";
const { tool_input: input } = JSON.parse(readFileSync(0, "utf8"));
if ([/\\.env$/].some((pattern) => pattern.test(input?.file_path))) {
  console.log(JSON.stringify({ decision: "block", reason: \`Protected: \${input.file_path}\` }));
}
`,
};

/** Runs a command on a small project, so that the code cache holds the functions that it needs, and few others. */
export function warmUp(bin: string, command: string): void {
  const cwd = mkdtempSync(join(tmpdir(), "canarygate-build-"));
  const hooks = Object.keys(GATES).map((name) => ({ type: "command", command: `"$CLAUDE_PROJECT_DIR"/${name}` }));
  try {
    mkdirSync(join(cwd, ".claude"));
    const settings = { hooks: { PreToolUse: [{ matcher: "Bash|Write", hooks }] } };
    writeFileSync(join(cwd, ".claude/settings.json"), JSON.stringify(settings));
    for (const [name, text] of Object.entries(GATES)) writeFileSync(join(cwd, name), text, { mode: 0o755 });
    const home = join(cwd, "home");
    const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home, CANARYGATE_SAVE_CODE_CACHE: "1" };
    spawnSync(process.execPath, [bin, command], { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
