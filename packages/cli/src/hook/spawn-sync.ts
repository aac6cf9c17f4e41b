import type { SpawnSyncOptionsWithStringEncoding, SpawnSyncReturns } from "node:child_process";

/** The releases of Node whose binding has been tried. Options that it doesn't expect would abort the process. */
const TRIED = /^v(20|22|24)\./;

interface Binding {
  spawn(options: object): { error?: number; status: number | null; output?: Array<Buffer | null> | null };
}

type Result = Pick<SpawnSyncReturns<string>, "status" | "stdout" | "error">;

function findBinding(): Binding | undefined {
  if (!TRIED.test(process.version) || process.platform === "win32") return undefined;
  try {
    return (process as unknown as { binding(name: string): Binding }).binding("spawn_sync");
  } catch {
    return undefined;
  }
}

/**
 * Stands in for `node:child_process` in the hook's bundle, for a program of which only stdout is wanted. Loading that
 * module brings sockets and streams along, and takes over half as many instructions as starting Node does.
 */
export function spawnSync(file: string, args: string[], options: SpawnSyncOptionsWithStringEncoding): Result {
  const binding = findBinding();
  if (!binding) return process.getBuiltinModule("node:child_process").spawnSync(file, args, options);
  const { env = {}, timeout, maxBuffer, encoding } = options;
  const { error, status, output } = binding.spawn({
    file,
    args: [file, ...args],
    envPairs: Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
    stdio: [{ type: "ignore" }, { type: "pipe", readable: false, writable: true }, { type: "ignore" }],
    timeout,
    maxBuffer,
  });
  const stdout = output?.[1]?.toString(encoding) ?? "";
  if (!error) return { status, stdout };
  const code = process.getBuiltinModule("node:util").getSystemErrorName(error);
  return { status: null, stdout, error: Object.assign(new Error(`spawnSync ${file} ${code}`), { code }) };
}
