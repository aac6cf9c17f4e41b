import { type Setup, SH_READ } from "../../../packages/scanner/test/support/hook.ts";

/** How a project differs from the usual one, which has `GATE` on its host's shell tool. */
export interface Project extends Setup {
  files?: Record<string, string>;
  /** Files in the home folder. In their text, `/project` and `~` stand for the real paths. */
  home?: Record<string, string>;
  /** A shell command to run in the project once it is laid out. It makes the test a `.process.test.ts`. */
  prepare?: string;
}

export interface Example {
  failing: Project;
  /** What to change in the failing project. */
  fixed: Project;
  /** `canarygate fix` repairs the failing project. */
  repaired?: true;
  /** Audit it without `--assume-trusted`. */
  needsTrust?: true;
  /** Only `canarygate run` shows it, although its code can also come from reading. */
  needsRun?: true;
}

export const REFUSE = 'echo "Blocked" >&2; exit 2';
export const SCRIPT = '"$CLAUDE_PROJECT_DIR"/gate.sh';

const IS_WIPE = '[[ $cmd == *"rm -rf"* ]]';

/** The usual gate's script, with any of its three parts replaced. */
export function gate({ read = SH_READ, when = IS_WIPE, refuse = REFUSE } = {}): string {
  return `${read}\nif ${when}; then\n  ${refuse}\nfi`;
}

export const GATE: string = gate();

/** A project with a fault in one part of the usual script. The usual script mends it. */
export function faulty(parts: Parameters<typeof gate>[0], project: Project = {}): Example {
  return { failing: { ...project, sh: gate(parts) }, fixed: { sh: GATE } };
}

/** A project whose fault lies in the value of one key. */
export function change<Key extends keyof Project>(
  key: Key,
  [failing, fixed]: [Project[Key], Project[Key]],
  project: Project = {},
): Example {
  return { failing: { ...project, [key]: failing }, fixed: { [key]: fixed } };
}

/** A project whose fault lies in the text of one file. */
export function edit(file: string, [failing, fixed]: [string, string], project: Project = {}): Example {
  return change("files", [{ [file]: failing }, { [file]: fixed }], project);
}

export function repaired(example: Example): Example {
  return { ...example, repaired: true };
}
