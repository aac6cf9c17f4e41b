import { fileURLToPath } from "node:url";
import type { GuardCheck } from "@canarygate/guard";
import { hosts as allHosts } from "@canarygate/hosts";
import { formatGuardChanges, formatGuardCheck } from "@canarygate/report";
import type { Command } from "commander";
import { EXIT } from "../../exit/exit-code.ts";
import { Failure } from "../../exit/failure.ts";
import { currentWorld } from "../../io/world.ts";
import { addHostFlags, chosenHosts, type FormatFlag, type HostFlags, show, subcommand, withGuard } from "./shared.ts";

type Flags = FormatFlag & HostFlags & { global?: boolean; judge?: boolean; assumeTrusted?: boolean };

const GLOBAL = "in your own settings, which apply to every project";

const works = ({ hooks }: GuardCheck) => hooks.length > 0 && hooks.every((hook) => hook.works);

async function init(flags: Flags): Promise<void> {
  const world = currentWorld();
  const result = await withGuard(({ detectHosts, planInstall, applyPlan, checkGuard }) => {
    const hosts = chosenHosts(flags) ?? detectHosts(world);
    if (hosts.length === 0) {
      throw new Failure(`found no coding agent. Name one with ${allHosts.map(({ name }) => `--${name}`).join(", ")}.`);
    }
    const hookFile = fileURLToPath(new URL("hook.cjs", import.meta.url));
    const applied = applyPlan(planInstall({ ...world, hosts, global: flags.global, judge: flags.judge }), {
      ...world,
      hookFile,
    });
    return { ...applied, check: checkGuard({ ...world, hosts }) };
  });
  show(
    result,
    flags,
    (_, options) => `${formatGuardChanges(result, options)}\n${formatGuardCheck(result.check, options)}`,
  );
  process.exitCode = works(result.check) ? EXIT.ok : EXIT.attention;
}

async function remove(flags: Flags): Promise<void> {
  const world = currentWorld();
  const hosts = chosenHosts(flags) ?? allHosts.map(({ name }) => name);
  const result = await withGuard(({ planRemoval, applyPlan }) =>
    applyPlan(planRemoval({ ...world, hosts, global: flags.global }), world),
  );
  show(result, flags, formatGuardChanges);
}

async function check(flags: Flags): Promise<void> {
  const options = { ...currentWorld(), hosts: chosenHosts(flags), assumeTrusted: flags.assumeTrusted };
  const result = await withGuard(({ checkGuard }) => checkGuard(options));
  show(result, flags, formatGuardCheck);
  process.exitCode = works(result) && !result.trust.some(({ required }) => required) ? EXIT.ok : EXIT.attention;
}

export function installCommands(): Command[] {
  return [
    addHostFlags(subcommand("init", "install the guard for the agents that are found, then check it"))
      .option("--global", GLOBAL)
      .option("--judge", "let the guard send edits and closing messages to TypeSafe's model; needs TYPESAFE_API_KEY")
      .option("--no-judge", "withdraw that consent")
      .action(init),
    addHostFlags(subcommand("remove", "take out the guard's entries, and nothing else"))
      .option("--global", GLOBAL)
      .action(remove),
    addHostFlags(subcommand("check", "prove that the installed hooks fire, refuse and allow"))
      .option("--assume-trusted", "treat the hooks as trusted, on hosts that run no others")
      .action(check),
  ];
}
