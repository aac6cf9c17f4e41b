import { createPlace, type Place, type Tree } from "../../../../test/support/place.ts";

function gateScript(exitCode: number): string {
  return `#!/bin/sh\nif grep -q 'git push --force'; then\n  echo "Blocked: no force pushes." >&2\n  exit ${exitCode}\nfi\n`;
}

export const GATE = '"$CLAUDE_PROJECT_DIR"/gate.sh';

export function settingsWith(...commands: string[]): object {
  return {
    hooks: { PreToolUse: [{ matcher: "Bash", hooks: commands.map((command) => ({ type: "command", command })) }] },
  };
}

/** A project with one gate, which is alive if it refuses with exit code 2. */
export function projectWithGate(exitCode: number, files: Tree = {}): Place {
  return createPlace({
    git: true,
    files: { ".claude/settings.json": settingsWith(GATE), "gate.sh": gateScript(exitCode), ...files },
  });
}
