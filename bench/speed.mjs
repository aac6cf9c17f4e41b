// Prints the table of docs/performance.md. Usage: node bench/speed.mjs [audit|hook]
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { measureAudit } from "./speed/audit.mjs";
import { measureHook } from "./speed/hook.mjs";

const root = join(import.meta.dirname, "..");
const programs = {
  cli: join(root, "packages/cli/dist/bin.js"),
  hook: join(root, "packages/cli/dist/hook.cjs"),
  claude: process.env.CLAUDE_BIN ?? join(root, ".tools/hosts/node_modules/.bin/claude"),
};
const parts = Object.entries({ audit: measureAudit, hook: measureHook }).filter(
  ([name]) => name === (process.argv[2] ?? name),
);

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "canarygate-bench-")));
try {
  console.log(`${availableParallelism()} cores, ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
  console.log("| What | Median | Ratio | Peak memory |\n|---|---|---|---|");
  for (const [, measure] of parts) {
    for (const { what, ms, ratio, against, megabytes } of measure(scratch, programs)) {
      console.log(
        `| ${what} | ${Math.round(ms)} ms | ${ratio ? `${ratio.toFixed(2)}× ${against}` : ""} | ${megabytes ? `${megabytes} MB` : ""} |`,
      );
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
