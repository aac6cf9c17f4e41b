#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join } from "node:path";
import { guardHome } from "@canarygate/guard";
import { compile } from "./hook/code-cache.ts";
import type * as Main from "./hook/main.ts";
import { readInput, writeReply } from "./hook/stdio.ts";

const BROKEN = { systemMessage: "canarygate: the guard's files are damaged, so it is off. Run: canarygate guard init" };

async function run(): Promise<void> {
  const { env, argv, platform } = process;
  const home = (platform === "win32" ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").homedir();
  const folders = guardHome({ home, env });
  const input = readInput();

  const { script, save } = compile(join(__dirname, "canarygate-guard.cjs"), join(folders.cache, "guard.bin"));
  const main = { exports: {} as typeof Main };
  script.runInThisContext()(require, main);
  writeReply(await main.exports.answer(argv.slice(1), input, { home, env }));
  // Until the guard has recorded something, as when another agent calls it, it leaves nothing behind.
  if (existsSync(folders.sessions)) save();
}

// The reply has been written by now, so nothing is worth waiting for, least of all a judge's idle connection.
run()
  .catch(() => writeReply(BROKEN))
  .then(() => process.exit(0));
