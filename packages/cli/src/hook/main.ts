import { handleInput, type Machine } from "@canarygate/guard";
import { nearest } from "@canarygate/hosts";
import { guardHosts, type HostName } from "@canarygate/hosts/guard";

export async function answer(args: readonly string[], input: Buffer, machine: Machine): Promise<object> {
  const [, host = ""] = /--host[ =](\S+)/.exec(args.join(" ")) ?? [];
  if (Object.hasOwn(guardHosts, host)) return handleInput(input, { ...machine, host: host as HostName });
  const names = Object.keys(guardHosts);
  const meant = nearest(host, names);
  const advice = meant ? `did you mean --host ${meant}?` : `it needs --host ${names.join("|")}.`;
  return { systemMessage: `canarygate-hook is off: ${advice}` };
}
