import { Command } from "commander";
import { diffCommand } from "./diff.ts";
import { inspectCommands } from "./inspect.ts";
import { installCommands } from "./install.ts";

export function guardCommand(): Command {
  const guard = new Command("guard").description("hold the agent to passing checks, no secrets and intact tests");
  for (const command of [...installCommands(), ...inspectCommands(), diffCommand()]) guard.addCommand(command);
  return guard;
}
