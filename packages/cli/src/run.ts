import { runCommand } from "./commands/run.ts";
import { runProgram } from "./program.ts";

void runProgram([runCommand()]);
