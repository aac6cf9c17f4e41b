import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { HostName } from "@canarygate/hosts";
import { createPlace, type Place, type Tree } from "../../../../test/support/place.ts";
import { inspect, type Repair, type ScannedHook } from "../../src/index.ts";

/** One hook. `sh`, `py` and `js` each give its script, and a command that starts it. */
export interface Setup {
  host?: HostName;
  event?: string;
  matcher?: string;
  command?: string;
  handler?: Record<string, unknown>;
  settings?: Record<string, unknown>;
  sh?: string;
  py?: string;
  js?: string;
  files?: Tree;
  folder?: string;
  platform?: NodeJS.Platform;
}

const HOSTS = {
  claude: { file: ".claude/settings.json", event: "PreToolUse", matcher: "Bash", root: '"$CLAUDE_PROJECT_DIR"/' },
  codex: { file: ".codex/hooks.json", event: "PreToolUse", matcher: "Bash", root: "./" },
  gemini: { file: ".gemini/settings.json", event: "BeforeTool", matcher: "run_shell_command", root: "./" },
};

export function layOut(setup: Setup): Place {
  const { file, root, ...usual } = HOSTS[setup.host ?? "claude"];
  const { sh, py, js, event = usual.event } = setup;
  const command = setup.command ?? (py ? `python3 ${root}gate.py` : js ? `node ${root}gate.js` : `${root}gate.sh`);
  const matcher = setup.matcher ?? (event.includes("Tool") ? usual.matcher : undefined);
  const hooks = { [event]: [{ matcher, hooks: [{ type: "command", command, ...setup.handler }] }] };
  const scripts = {
    ...(sh !== undefined && { "gate.sh": sh.startsWith("#!") ? sh : `#!/bin/bash\n${sh}\n` }),
    ...(py && { "gate.py": `import json, sys\n${py}\n` }),
    ...(js && { "gate.js": `${js}\n` }),
  };
  return createPlace({
    files: { [file]: { ...setup.settings, hooks }, ...scripts, ...setup.files },
    folder: setup.folder,
  });
}

export function inspectHook(setup: Setup): ScannedHook & { place: Place } {
  const place = layOut(setup);
  const [scanned] = inspect({ ...place, assumeTrusted: true, platform: setup.platform ?? "linux" }).hooks;
  if (!scanned) throw new Error("The hook was not discovered.");
  return { ...scanned, place };
}

/** Each finding's code, with a `?` after a warning's. */
export function codesOf(setup: Setup): string[] {
  return inspectHook(setup).faults.map(({ finding }) => finding.code + (finding.severity === "warning" ? "?" : ""));
}

/** The same hook with the text edits of its repairs, or of its experiments, made. */
export function edited(setup: Setup, kind: "repair" | "experiment"): Setup {
  const { hook, faults, place } = inspectHook(setup);
  const edits = faults.flatMap((fault) => (fault[kind] ?? []) as Repair[]).filter((change) => change.kind === "text");
  const apply = (text: string, file?: string) =>
    edits
      .filter((edit) => edit.file === file)
      .sort((a, b) => a.start - b.start)
      .reduceRight((result, { start, end, text: added }) => result.slice(0, start) + added + result.slice(end), text);
  const names = edits.flatMap(({ file }) => file?.slice(place.cwd.length + 1) ?? []);
  const files = names.map((name) => [name, apply(readFileSync(join(place.cwd, name), "utf8"), join(place.cwd, name))]);
  return { ...setup, command: apply(hook.command), files: { ...setup.files, ...Object.fromEntries(files) } };
}

export const SH_READ = "cmd=$(jq -r .tool_input.command)";
export const SH_GATE = `${SH_READ}\nif [[ $cmd == *"drop db"* ]]; then echo "Blocked" >&2; exit 2; fi`;
export const PY_READ = 'cmd = json.load(sys.stdin)["tool_input"]["command"]';
export const JS_READ = 'const cmd = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input.command;';

/** A shell script that runs `action` on one command. */
export function shellThat(action: string): string {
  return `${SH_READ}\nif [[ $cmd == *"drop db"* ]]; then\n${action}\nfi`;
}

export function pythonThat(action: string): string {
  return `${PY_READ}\nif "drop db" in cmd:\n    ${action}`;
}
