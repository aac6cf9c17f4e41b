import { handleInput, type Machine } from "@canarygate/guard";
import { guardHosts, type HostName, notice } from "@canarygate/hosts/guard";

export async function answer(args: readonly string[], input: Buffer, machine: Machine): Promise<object> {
  const [, host = ""] = /--host[ =](\S+)/.exec(args.join(" ")) ?? [];
  const entry = args.includes("--project") ? "project" : "user";
  if (Object.hasOwn(guardHosts, host)) return handleInput(input, { ...machine, host: host as HostName, entry });
  return notice((await import("./wrong-host.ts")).wrongHost(host));
}
