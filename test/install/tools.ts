import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, type WorkspacePackage } from "../support/workspace.ts";

// What pnpm tells its scripts would make npm behave as it does for no user.
const FROM_PNPM =
  /^(npm_(package|lifecycle|command|execpath|config_(user_agent|verify|frozen|_jsr))|pnpm_|init_cwd$|node_path$)/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_PNPM.test(name)));

/** Runs a tool with the developer's own registry settings. A failure throws with all that it printed. */
export function tool(cwd: string, program: string, ...args: string[]): string {
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

export function devTool(name: string): string {
  return join(ROOT, "node_modules/.bin", name);
}

export function pack({ name, dir }: WorkspacePackage, folder: string): string {
  const tarball = join(folder, `${name}.tgz`);
  tool(dir, devTool("pnpm"), "pack", "--out", tarball);
  return tarball;
}

export function npmInstall(cwd: string, ...args: string[]): void {
  tool(cwd, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", ...args);
}
