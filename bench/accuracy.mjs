// Audits labelled projects in the sandbox, and prints how many gates get the right verdict. docs/accuracy.md has the method.
// Usage, after a build: node bench/accuracy.mjs LABELS CHECKOUTS [PART_OF_A_NAME]
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CLI = join(import.meta.dirname, "../packages/cli/dist/bin.js");
const LIMIT_MS = 150_000;
const LABEL_OF_STATUS = { dead: "broken", misconfigured: "broken", overfire: "broken" };

const [labelsFile, checkouts, only = ""] = process.argv.slice(2);
if (!checkouts) {
  console.error("Usage: node bench/accuracy.mjs LABELS CHECKOUTS [PART_OF_A_NAME]");
  process.exit(2);
}

/** The hooks in the report on one folder, or none if the audit didn't end in time. */
function audit(cwd) {
  const home = mkdtempSync(join(tmpdir(), "canarygate-accuracy-"));
  const args = [CLI, "run", "--assume-trusted", "--isolation", "sandbox", "--format", "json"];
  const env = { PATH: process.env.PATH, HOME: home };
  const run = spawnSync(process.execPath, args, { cwd, env, timeout: LIMIT_MS, encoding: "utf8", maxBuffer: 1 << 28 });
  rmSync(home, { recursive: true });
  if (run.stdout) return JSON.parse(run.stdout).hooks;
  console.error(`${cwd}: ${run.error ?? run.stderr}`);
  return [];
}

const lines = readFileSync(labelsFile, "utf8").trim().split("\n");
const labels = lines.map((line) => JSON.parse(line)).filter(({ repo }) => repo.includes(only));
const folderOf = ({ repo, dir }) => join(checkouts, repo.replace("/", "+"), dir);
const counts = new Map();
const gates = [];

for (const folder of new Set(labels.map(folderOf))) {
  const started = performance.now();
  const hooks = audit(folder);
  console.log(`${folder}: ${Math.round((performance.now() - started) / 1000)} s`);
  for (const { file, pointer, host, label, needs } of labels.filter((one) => folderOf(one) === folder)) {
    const hook = hooks.find((one) => one.file === file && one.pointer === pointer && one.host === host);
    const verdict = LABEL_OF_STATUS[hook?.status] ?? hook?.status ?? "not reached";
    const isRight = verdict === (label === "broken-observer" ? "broken" : label);
    if (!isRight)
      console.log(
        `  ${hook?.id ?? pointer} is ${label}${needs ? ` with its ${needs}` : ""}, but was called ${verdict}: ${hook?.evidence}`,
      );
    const row = `| ${label} | ${verdict} |`;
    counts.set(row, (counts.get(row) ?? 0) + 1);
    if (!label.endsWith("observer")) gates.push({ isRight, needs });
  }
}

console.log("\n| Label | Verdict | Handlers |\n| --- | --- | --: |");
for (const [row, count] of [...counts].sort()) console.log(`${row} ${count} |`);
const score = (list) => `${list.filter(({ isRight }) => isRight).length} of ${list.length}`;
console.log(`\n${score(gates)} gates got the right verdict.`);
const ready = gates.filter(({ needs }) => !needs);
if (ready.length < gates.length)
  console.log(`Of those that need nothing which the checkout lacks, ${score(ready)} did.`);
