import { type HostName, hosts } from "@canarygate/hosts";
import type { ScanOptions } from "@canarygate/scanner";
import { type Command, InvalidArgumentError } from "commander";
import { currentWorld } from "../io/world.ts";
import { parseText } from "./values.ts";

export interface DiscoveryFlags {
  settings?: string;
  host?: HostName[];
  assumeTrusted?: boolean;
}

const NAMES = hosts.map((host) => host.name);

function parseHosts(value: string, earlier: HostName[] = []): HostName[] {
  const named = value.split(",").map((word) => {
    const name = NAMES.find((known) => known === word.trim());
    if (!name) throw new InvalidArgumentError(`Allowed choices are ${NAMES.join(", ")}.`);
    return name;
  });
  return [...new Set([...earlier, ...named])];
}

/** The flags that choose which hooks to look at. */
export function addDiscoveryFlags(command: Command): Command {
  return command
    .optionsGroup("Which hooks:")
    .option("--settings <file>", "read this file alone, not all that the hosts would load", parseText)
    .option("--host <name>", `only this host: ${NAMES.join(", ")} (repeatable)`, parseHosts)
    .option("--assume-trusted", "treat hooks as trusted, on hosts that run no others");
}

export function scanOptionsOf(flags: DiscoveryFlags): ScanOptions {
  return { ...currentWorld(), settings: flags.settings, hosts: flags.host, assumeTrusted: flags.assumeTrusted };
}
