import { spawnSync } from "node:child_process";

/** Runs a job to its end and returns the milliseconds that it took. A job that fails is no measurement. */
export function time({ argv: [program, ...args], cwd, env, input = "" }) {
  const started = performance.now();
  const result = spawnSync(program, args, { cwd, env, input, encoding: "utf8", timeout: 300_000, maxBuffer: 1 << 26 });
  const elapsed = performance.now() - started;
  if (result.status !== 0)
    throw new Error(`${[program, ...args].join(" ")}: ${result.error ?? result.stderr + result.stdout}`);
  return elapsed;
}

/** The median time of each job. They take turns, so that a change in the machine's load falls on all alike. */
export function medians(jobs, rounds) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const elapsed = time(typeof job === "function" ? job() : job);
      // The first round only warms the caches.
      if (round > 0) times[name].push(elapsed);
    }
  }
  const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

/** The peak resident memory of a job's own Node process, in megabytes. */
export function peakMegabytes({ argv: [node, ...args], cwd, env, input = "" }) {
  const report = 'process.on("exit", () => console.error(`\\nmaxRSS ${process.resourceUsage().maxRSS}`))';
  const preload = `data:text/javascript,${encodeURIComponent(report)}`;
  const { stderr } = spawnSync(node, ["--import", preload, ...args], {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return Math.round(Number(/maxRSS (\d+)/.exec(stderr)?.[1]) / 1024);
}
