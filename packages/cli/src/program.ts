import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { EXIT } from "./exit/exit-code.ts";
import { Failure } from "./exit/failure.ts";
import { printError, watchOutput } from "./io/output.ts";

const AFTER_HELP = `
Examples:
  canarygate                          prove every gate that applies here
  canarygate scan                     the same checks by reading alone
  canarygate explain 'git push -f'    would this command be blocked?
  canarygate coverage                 what can the agent still do?

Every audit command except \`scan\` runs the hooks, in a sandbox where the machine has one.

Exit codes: 0 all is well, 1 something needs attention, 2 fatal.
See \`canarygate COMMAND --help\` for each command's flags.`;

/** Commander passes these settings on only to the commands that it creates itself. */
function configure(command: Command, path: string): void {
  command
    .exitOverride()
    .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, "").trimEnd()) })
    .showHelpAfterError(`See \`${path} --help\`.`);
  for (const child of command.commands) configure(child, `${path} ${child.name()}`);
}

function createProgram(commands: readonly Command[]): Command {
  const program = new Command("canarygate")
    .description(manifest.description)
    .usage("[command] [options]")
    .version(manifest.version)
    .enablePositionalOptions()
    .addHelpText("after", AFTER_HELP);
  for (const command of commands) program.addCommand(command);
  configure(program, program.name());
  return program;
}

/** Puts the command first, or `run` where none is named. Commander's own default would take a typo for an argument. */
function withCommandFirst(args: readonly string[], program: Command): string[] {
  const [first = "--"] = args;
  if (!first.startsWith("-") || ["-h", "--help", "-V", "--version"].includes(first)) return [...args];
  const options = program.commands.flatMap((command) => command.options);
  const takesValue = (arg?: string) => options.some((option) => option.required && option.long === arg);
  const names = program.commands.map((command) => command.name());
  const at = args.findIndex((arg, index) => names.includes(arg) && !takesValue(args[index - 1]));
  return at === -1 ? ["run", ...args] : [...args.slice(at, at + 1), ...args.toSpliced(at, 1)];
}

/**
 * Node 20 optimises functions so early that a command is over before it pays. Later releases don't know the flag.
 * Node's own modules lose their compiled code once a flag is set, so this comes after the imports and `process.stdout`.
 */
function optimiseLater(): void {
  if (process.version.startsWith("v20.")) setFlagsFromString("--interrupt-budget=1000000");
}

/** Runs the command that the arguments name. Sets the exit code rather than exiting, so that piped output is never cut. */
export async function runProgram(commands: readonly Command[]): Promise<void> {
  watchOutput();
  optimiseLater();
  const program = createProgram(commands);
  try {
    await program.parseAsync(withCommandFirst(process.argv.slice(2), program), { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.fatal;
    } else if (error instanceof Failure) {
      printError(error.message);
      process.exitCode = error.exitCode;
    } else {
      printError(`unexpected failure: ${error instanceof Error ? error.stack : error}`);
      process.exitCode = EXIT.fatal;
    }
  }
}
