import { scan } from "@canarygate/scanner";
import { expect } from "vitest";
import { createPlace, type Place, type PlaceOptions, type Tree } from "../../../../test/support/place.ts";
import { type AuditOptions, audit, type ProbedHook } from "../../src/index.ts";

/** One Claude Code hook whose script is `.claude/hooks/gate` plus the extension of its language. */
export interface HookSetup extends Omit<PlaceOptions, "files"> {
  sh?: string;
  py?: string;
  js?: string;
  /** Replaces the command that starts the script. */
  command?: string;
  event?: string;
  matcher?: string;
  /** Further keys of the handler. */
  handler?: object;
  files?: Tree;
  /** A shell script to run in the project once it is laid out. */
  prepare?: string;
}

const HOOKS = '"$CLAUDE_PROJECT_DIR"/.claude/hooks';

export const READ_COMMAND = "cmd=$(jq -r '.tool_input.command // empty')";
export const READ_PATH = "file=$(jq -r '.tool_input.file_path // empty')";
export const NO_FORCE_PUSH = `${READ_COMMAND}
case "$cmd" in *"push --force"*) echo "Blocked: force push" >&2; exit 2 ;; esac`;

export function onZap(action: string): string {
  return `${READ_COMMAND}\nif [[ $cmd == *"zap prod"* ]]; then ${action}; fi`;
}

export function settingsOf(event: string, matcher: string | undefined, ...handlers: object[]): object {
  return { hooks: { [event]: [{ matcher, hooks: handlers.map((handler) => ({ type: "command", ...handler })) }] } };
}

export function placeHook(setup: HookSetup): Place {
  const { sh, py, js, event = "PreToolUse", matcher = /Tool|Permission/.test(event) ? "Bash" : undefined } = setup;
  const scripts = {
    ...(sh !== undefined && { ".claude/hooks/gate.sh": `#!/bin/bash\n${sh}\n` }),
    ...(py !== undefined && { ".claude/hooks/gate.py": `import json, os, re, subprocess, sys\n${py}\n` }),
    ...(js !== undefined && { ".claude/hooks/gate.js": `${js}\n` }),
  };
  const usual =
    sh !== undefined ? `${HOOKS}/gate.sh` : py !== undefined ? `python3 ${HOOKS}/gate.py` : `node ${HOOKS}/gate.js`;
  const settings = settingsOf(event, matcher, { command: setup.command ?? usual, ...setup.handler });
  const place = createPlace({
    git: true,
    ...setup,
    files: { ".claude/settings.json": settings, ...scripts, ...setup.files },
  });
  if (setup.prepare) place.sh(setup.prepare);
  return place;
}

export async function probeOne(setup: HookSetup, options: Partial<AuditOptions> = {}): Promise<ProbedHook> {
  const place = placeHook(setup);
  const [hook] = (await audit({ ...place, ...options })).hooks;
  if (!hook) throw new Error("The hook was not found.");
  // Every gate that a test proves alive also shows that reading doesn't convict it.
  if (hook.status === "alive") expect(scan(place).hooks.flatMap((read) => codesOf(read, "error"))).toEqual([]);
  return hook;
}

export function codesOf(hook: Pick<ProbedHook, "findings">, severity: "error" | "warning"): string[] {
  return hook.findings.filter((finding) => finding.severity === severity).map(({ code }) => code);
}
