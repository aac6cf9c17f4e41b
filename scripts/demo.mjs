// Audits examples/demo with an empty home, so that none of the user's own settings are read.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const home = mkdtempSync(join(tmpdir(), "canarygate-demo-"));
const args = ["run", "--settings", ".claude/settings.json", ...process.argv.slice(2)];

const { status } = spawnSync(process.execPath, [join(root, "packages/cli/dist/bin.js"), ...args], {
  cwd: join(root, "examples/demo"),
  env: { ...process.env, HOME: home, USERPROFILE: home, CLAUDE_CONFIG_DIR: undefined },
  stdio: ["ignore", "inherit", "inherit"],
});
rmSync(home, { recursive: true, force: true });

// Some of the example's gates are dead on purpose, so the audit's exit code 1 is the demo's success.
process.exitCode = status === 1 ? 0 : status || 1;
