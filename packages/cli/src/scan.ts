import { scanCommand } from "./commands/scan.ts";
import { runProgram } from "./program.ts";

void runProgram([scanCommand()]);
