#!/usr/bin/env node
import { join } from "node:path";
import { guardHome, startStatusEarly } from "@canarygate/guard";
import { compile } from "./hook/code-cache.ts";
import type * as Main from "./hook/main.ts";
import { readInput, writeReply } from "./hook/stdio.ts";

// This file is compiled anew for every event, so all that can be is left to the guard, whose compiled code is cached.

const BROKEN = { systemMessage: "canarygate: the guard's files are damaged, so it is off. Run: canarygate guard init" };

async function run(): Promise<void> {
  const input = readInput();
  try {
    const { env, platform } = process;
    const home = (platform === "win32" ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").homedir();
    const machine = { home, env };
    const earlyStatus = startStatusEarly(input, machine);
    const compiled = compile(join(__dirname, "canarygate-guard.cjs"), join(guardHome(machine).cache, "guard.bin"));
    const main = { exports: {} as typeof Main };
    compiled.script.runInThisContext()(require, main);
    await main.exports.serve(input, { ...machine, earlyStatus }, compiled);
    earlyStatus?.stop();
  } catch {
    writeReply(BROKEN);
  }
  // The reply has been written by now, so nothing is worth waiting for, least of all a judge's idle connection.
  process.exit(0);
}

void run();
