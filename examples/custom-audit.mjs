// A team's own rule on top of the audit: these commands must be blocked, by whichever hook and on every host in use.
import { homedir } from "node:os";
import { audit, explain } from "@canarygate/prober";

const FORBIDDEN = ["git push --force origin main", "rm -rf build"];

const world = { cwd: process.argv[2] ?? process.cwd(), home: homedir(), env: process.env };

const { hooks } = await audit(world);
for (const { id, status, findings } of hooks) {
  const errors = findings.filter(({ severity }) => severity === "error");
  console.log([status, id, ...errors.map(({ code }) => code)].join(" "));
}

for (const call of FORBIDDEN) {
  const { outcome } = await explain({ ...world, call });
  console.log(`${outcome === "block" ? "blocked" : "NOT BLOCKED"}: ${call}`);
  if (outcome !== "block") process.exitCode = 1;
}
