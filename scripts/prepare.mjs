// Builds the CLI where npm installs this repository from a git URL, and for the Action. npm can't install the
// workspace, so the pinned pnpm does.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { bin, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");

// Settings of the outer npm call that would send the inner ones astray.
const OUTER_SETTING = /^npm_config_(global|prefix|location|package|call)$/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_SETTING.test(name)));

function pnpm(words) {
  // `npm pack` prints the tarball's name on stdout, so logs go to stderr.
  execSync(`npx --yes ${packageManager} ${words}`, { cwd: root, env, stdio: ["ignore", 2, 2] });
}

if (!calledByPnpm && !existsSync(join(root, bin.canarygate))) {
  rmSync(join(root, "node_modules"), { recursive: true, force: true });
  pnpm("install --frozen-lockfile --prod=false --ignore-scripts");
  pnpm("run build:cli");
}
