import { watchOutput } from "./io/output.ts";
import { runProgram } from "./program.ts";

watchOutput();
void runProgram(process.argv.slice(2));
