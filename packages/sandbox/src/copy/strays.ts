import { readdirSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { kill } from "../isolation/process.ts";

/** Set in everything that a copy runs, so that a process that has left its group can still be found. */
export const OWNER_VARIABLE = "CANARYGATE_WORKSPACE";
const ROUNDS = 20;

export async function killStrays(workspace: string, platform: NodeJS.Platform): Promise<void> {
  if (platform === "win32") return;
  const mark = `${OWNER_VARIABLE}=${workspace}`;
  // One may fork between being found and being killed.
  for (let round = 0; round < ROUNDS; round++) {
    const strays = platform === "linux" ? marked(mark) : await markedByPs(mark);
    if (strays.length === 0) return;
    strays.forEach(kill);
  }
}

/** Only Linux can be asked without starting a process. */
export function mayHaveStrays(workspace: string, platform: NodeJS.Platform): boolean {
  return platform !== "linux" || marked(`${OWNER_VARIABLE}=${workspace}`).length > 0;
}

function marked(mark: string): number[] {
  const hasMark = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").split("\0").includes(mark);
    } catch {
      return false;
    }
  };
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name) && hasMark(name))
    .map(Number);
}

async function markedByPs(mark: string): Promise<number[]> {
  const { stdout = "" } = await execa("/bin/ps", ["xeww", "-o", "pid=,command="], { reject: false });
  return stdout
    .split("\n")
    .filter((line) => line.includes(mark))
    .map((line) => Number.parseInt(line, 10));
}
