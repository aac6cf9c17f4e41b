import { coverageCommand } from "./commands/coverage.ts";
import { explainCommand } from "./commands/explain.ts";
import { fixCommand } from "./commands/fix.ts";
import { guardCommand } from "./commands/guard/index.ts";
import { initCommand } from "./commands/init.ts";
import { probeCommand, runCommand } from "./commands/run.ts";
import { scanCommand } from "./commands/scan.ts";
import { verifyCommand } from "./commands/verify.ts";
import { runProgram } from "./program.ts";

void runProgram([
  runCommand(),
  scanCommand(),
  probeCommand(),
  explainCommand(),
  coverageCommand(),
  verifyCommand(),
  fixCommand(),
  initCommand(),
  guardCommand(),
]);
