import { existsSync } from "node:fs";
import { glanceAt } from "@canarygate/hosts/guard";
import { companionFile, sessionFile } from "@canarygate/ledger";
import { gitArguments, gitOptions, processes, STATUS } from "./git-process.ts";
import { guardHome } from "./home.ts";
import type { EarlyStatus, Machine } from "./options.ts";
import { projectRoot } from "./paths.ts";

const MAX_BYTES = 1024 * 1024;

/** This file is there from the start of a check until a command ends. */
export const readingFile = (ledger: string): string => companionFile(ledger, "reading-1");

/**
 * Starts `git status` if an event looks like a prompt, a stop or the end of a check, so that git can run while the guard
 * loads. A wrong guess costs only time: the guard ignores what it doesn't need, and asks git for what it lacks.
 */
export function startStatusEarly(input: Buffer, machine: Machine): EarlyStatus | undefined {
  try {
    const event = input.length <= MAX_BYTES ? glanceAt(JSON.parse(input.toString())) : undefined;
    if (!event) return undefined;
    const ledger = sessionFile(guardHome(machine).sessions, event.session);
    const isNeeded = existsSync(event.kind === "turn" ? ledger : readingFile(ledger));
    return isNeeded ? start(projectRoot(event.cwd), machine) : undefined;
  } catch {
    return undefined;
  }
}

function start(root: string, machine: Machine): EarlyStatus | undefined {
  if (!existsSync(`${root}/.git`)) return undefined;
  const at = Date.now();
  const git = processes().spawn("git", gitArguments(root, STATUS), {
    ...gitOptions(machine),
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = new Promise((resolve) => git.on("error", resolve).on("close", resolve));
  const chunks: Buffer[] = [];
  git.stdout.on("data", (chunk) => chunks.push(chunk));
  return {
    root,
    at,
    result: ended.then((code) => ({
      output: code === 0 ? Buffer.concat(chunks).toString() : undefined,
      timedOut: git.killed,
    })),
    stop: () => git.kill(),
  };
}
