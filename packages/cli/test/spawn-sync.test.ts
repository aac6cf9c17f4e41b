import { spawnSync as real, type SpawnSyncOptionsWithStringEncoding } from "node:child_process";
import { expect, it } from "vitest";
import { spawnSync } from "../src/hook/spawn-sync.ts";

it.each<[string, string, string[], object]>([
  ["output", "sh", ["-c", 'echo "é $1 $SET ${UNSET-unset}"; echo no >&2', "sh", "a b"], {}],
  ["an exit code", "sh", ["-c", "exit 3"], {}],
  ["a signal", "sh", ["-c", "kill -9 $$"], {}],
  ["a missing program", "no-such-program", [], {}],
  ["a time-out", "sleep", ["60"], { timeout: 50 }],
  ["too much output", "yes", [], { maxBuffer: 10 }],
])("the hook's stand-in agrees with node:child_process on %s", (_, file, args, more) => {
  const options: SpawnSyncOptionsWithStringEncoding = {
    env: { PATH: "/usr/bin:/bin", SET: "a=b", UNSET: undefined },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    ...more,
  };
  const outcome = ({ status, stdout, error }: ReturnType<typeof spawnSync>) =>
    error ? (error as NodeJS.ErrnoException).code : [status, stdout];
  expect(outcome(spawnSync(file, args, options))).toEqual(outcome(real(file, args, options)));
});
