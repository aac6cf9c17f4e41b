#!/usr/bin/env node
import { watchOutput } from "./io/output.ts";
import { runProgram } from "./program.ts";

watchOutput();
await runProgram(process.argv.slice(2));
