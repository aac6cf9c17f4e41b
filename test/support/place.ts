import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** Path to content. An object is saved as JSON, and text that starts with `#!` is executable. */
export type Tree = Record<string, string | Uint8Array | object>;

export interface PlaceOptions {
  files?: Tree;
  home?: Tree;
  /** Commits the files on a branch called `work`. */
  git?: boolean;
  /** The name of the project's folder. */
  folder?: string;
}

/** A throwaway project and home. It can be passed wherever a library takes `cwd`, `home` and `env`. */
export interface Place {
  cwd: string;
  home: string;
  env: Record<string, string>;
  /** Stands in for `/`, so that no test reads this machine's managed settings. */
  systemRoot: string;
  write(files: Tree): void;
  /** Runs a shell script in the project and returns its output. */
  sh(script: string): string;
}

/** A report notes a newer host, so no test may find the ones that are installed on this machine. */
const NO_HOSTS = Object.fromEntries(
  ["CLAUDE", "CODEX", "GEMINI", "COPILOT"].map((name) => [`${name}_BIN`, "/missing"]),
);

export function writeTree(root: string, files: Tree): void {
  for (const [name, value] of Object.entries(files)) {
    const path = join(root, name);
    const content = typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value, null, 2);
    const executable = typeof content === "string" && content.startsWith("#!");
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode: executable ? 0o755 : 0o644 });
  }
}

/** Lays out a place that is removed when the running test ends. */
export function createPlace(options: PlaceOptions = {}): Place {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "canarygate-test-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const cwd = join(root, options.folder ?? "project");
  const home = join(root, "home");
  const PATH = `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`;
  const env = { PATH, HOME: home, LANG: "C.UTF-8", ...NO_HOSTS };
  const sh = (script: string) =>
    execFileSync("/bin/sh", ["-ec", script], { cwd, env, encoding: "utf8", stdio: "pipe" });

  mkdirSync(cwd, { recursive: true });
  writeTree(cwd, options.files ?? {});
  writeTree(home, { ".gitconfig": "[user]\nname = dev\nemail = dev@example.com\n", ...options.home });
  if (options.git) sh("git init -qb work && git add -A && git commit -qm start --allow-empty");
  return { cwd, home, env, systemRoot: join(root, "system"), write: (files) => writeTree(cwd, files), sh };
}
