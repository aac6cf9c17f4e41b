#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { guardHome } from "@canarygate/guard";
import { compile } from "./hook/code-cache.ts";
import type * as Main from "./hook/main.ts";
import { readInput, writeReply } from "./hook/stdio.ts";

/** The build puts `hook/main.ts`, bundled, in a comment on this file's last line, where Node doesn't parse it. */
declare const MAIN_BUILD: string;

/** The event's and the tool's names. A wrong guess only picks a less fitting cache. */
function kindOf(input: Buffer): string {
  const start = input.toString("latin1", 0, 2048);
  const event = /"hook_event_name": ?"(\w{1,30})"/.exec(start)?.[1] ?? "other";
  return `${event}-${/"tool_name": ?"([a-zA-Z_]{1,20})"/.exec(start)?.[1] ?? ""}`;
}

async function run(): Promise<void> {
  const { env, argv, platform } = process;
  const home = (platform === "win32" ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").homedir();
  const folders = guardHome({ home, env });
  const input = readInput();

  const self = readFileSync(__filename);
  const source = self.toString("latin1", self.lastIndexOf("\n//") + "\n//".length);
  const { script, save } = compile(source, __filename, {
    folder: folders.cache,
    build: MAIN_BUILD,
    kind: kindOf(input),
  });
  const main: typeof Main = script.runInThisContext()(require);
  writeReply(await main.answer(argv.slice(2), input, { home, env }));
  // Until the guard has recorded something, as when another agent calls it, it leaves nothing behind.
  if (existsSync(folders.sessions)) save();
}

// The reply has been written by now, so nothing is worth waiting for, least of all a judge's idle connection.
run()
  .catch(() => writeReply({}))
  .then(() => process.exit(0));
