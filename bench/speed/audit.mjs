import { existsSync } from "node:fs";
import { join } from "node:path";
import { medians, peakMegabytes } from "./measure.mjs";
import { createProject } from "./projects.mjs";

/** The short jobs are the noisy ones, and cheap to repeat. */
const ROUNDS = { usual: 21, large: 3 };

/** Rows for `scan` and `run` against `claude doctor`, and against themselves at ten times the size. */
export function measureAudit(scratch, { cli, claude }) {
  if (!existsSync(claude)) throw new Error(`${claude} is missing: run .ci/install-tools, or set CLAUDE_BIN.`);
  const usual = createProject(join(scratch, "usual"), { gates: 10 });
  const large = createProject(join(scratch, "large"), { gates: 100 });
  const heavy = createProject(join(scratch, "heavy"), { gates: 10, dependencies: 50_000 });
  // Exit 0 from `run` means that every gate was proven alive.
  const canarygate = (project, command) => ({ ...project, argv: [process.execPath, cli, command] });
  const doctor = {
    cwd: usual.cwd,
    argv: [...(process.platform === "linux" ? ["unshare", "--map-root-user", "--net"] : []), claude, "doctor"],
    // With its usual address and no network, it retries a look-up for 20 s.
    env: {
      ...usual.env,
      ANTHROPIC_API_KEY: "dummy",
      ANTHROPIC_BASE_URL: "http://127.0.0.1:9",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
  };
  const jobs = {
    scan: canarygate(usual, "scan"),
    run: canarygate(usual, "run"),
    largeScan: canarygate(large, "scan"),
    largeRun: canarygate(large, "run"),
    heavyRun: canarygate(heavy, "run"),
  };
  const usualTimes = medians({ doctor, scan: jobs.scan, run: jobs.run }, ROUNDS.usual);
  const largeTimes = medians(jobs, ROUNDS.large);
  const coverageTimes = medians({ coverage: canarygate(usual, "coverage") }, 1);
  const row = (what, times, job, base, against) => ({
    what,
    ms: times[job],
    ratio: times[job] / times[base],
    against,
    megabytes: peakMegabytes(jobs[job]),
  });
  return [
    { what: "`claude doctor`, 10 gates", ms: usualTimes.doctor },
    row("`scan`, 10 gates", usualTimes, "scan", "doctor", "`claude doctor`"),
    row("`run`, 10 gates", usualTimes, "run", "doctor", "`claude doctor`"),
    { what: "`coverage`, 10 gates", ms: coverageTimes.coverage },
    row("`scan`, 100 gates", largeTimes, "largeScan", "scan", "10 gates"),
    row("`run`, 100 gates", largeTimes, "largeRun", "run", "10 gates"),
    row("`run`, 50,000 files in `node_modules`", largeTimes, "heavyRun", "run", "none there"),
  ];
}
