import type * as Guard from "@canarygate/guard";
import { type HostName, hosts } from "@canarygate/hosts";
import { formatJson, type TerminalOptions } from "@canarygate/report";
import { Command, Option } from "commander";
import { Failure } from "../../exit/failure.ts";
import { print } from "../../io/output.ts";
import { terminalOptions } from "../../io/terminal.ts";

export interface FormatFlag {
  format: "text" | "json";
}

export type HostFlags = Partial<Record<HostName, boolean>>;

export function subcommand(name: string, description: string): Command {
  const format = new Option("--format <format>", "how to print the result").choices(["text", "json"]).default("text");
  return new Command(name).description(description).addOption(format);
}

export function addHostFlags(command: Command): Command {
  for (const { name, title } of hosts) command.option(`--${name}`, `for ${title}`);
  return command;
}

/** Undefined where no flag names a host. */
export function chosenHosts(flags: HostFlags): HostName[] | undefined {
  const chosen = hosts.map(({ name }) => name).filter((name) => flags[name]);
  return chosen.length > 0 ? chosen : undefined;
}

/** Loads the library only when a command needs it, and shows its known failures without a stack. */
export async function withGuard<Result>(work: (guard: typeof Guard) => Result | Promise<Result>): Promise<Result> {
  const guard = await import("@canarygate/guard");
  try {
    return await work(guard);
  } catch (error) {
    const isKnown = error instanceof guard.GuardError || (error instanceof Error && "syscall" in error);
    throw isKnown ? new Failure(error.message) : error;
  }
}

export function show<Result extends object>(
  result: Result,
  { format }: FormatFlag,
  render: (result: Result, options: TerminalOptions) => string,
): void {
  print(format === "json" ? formatJson({ version: 1, ...result }) : render(result, terminalOptions()));
}
