import { homedir } from "node:os";
import type { World } from "@canarygate/config";

/** This process, as the libraries take it. */
export function currentWorld(): World {
  return { cwd: process.cwd(), home: homedir(), env: { ...process.env } };
}
