import { homedir } from "node:os";
import type { World } from "@canarygate/config";
import { Failure } from "../exit/failure.ts";

function currentFolder(): string {
  try {
    return process.cwd();
  } catch {
    throw new Failure("the current folder no longer exists");
  }
}

/** This process, as the libraries take it. */
export function currentWorld(): World {
  return { cwd: currentFolder(), home: homedir(), env: { ...process.env } };
}
