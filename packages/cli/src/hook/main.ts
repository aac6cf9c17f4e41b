import { type GuardOptions, handleInput } from "@canarygate/guard";
import { type GuardEvent, guardHosts, type HostName, notice } from "@canarygate/hosts/guard";
import { type Compiled, topUp } from "./code-cache.ts";
import { writeReply } from "./stdio.ts";

/** Answers one event on stdout. */
export async function serve(input: Buffer, machine: Omit<GuardOptions, "host">, compiled: Compiled): Promise<void> {
  const args = process.argv.slice(1);
  const [, host = ""] = /--host[ =](\S+)/.exec(args.join(" ")) ?? [];
  if (!Object.hasOwn(guardHosts, host)) return writeReply(notice((await import("./wrong-host.ts")).wrongHost(host)));

  let kind: string | undefined;
  const options: GuardOptions = {
    ...machine,
    host: host as HostName,
    entry: args.includes("--project") ? "project" : "user",
    onRecord(event, facts) {
      const last = facts.at(-1);
      kind = `${nameOf(event)} ${last?.type === "stop" ? last.verdict.reason : (last?.type ?? "")}`;
    },
  };
  writeReply(await handleInput(input, options));
  // Where the guard has recorded nothing, as when another agent calls it, it leaves nothing behind.
  if (kind) topUp(compiled, kind);
}

const nameOf = (event: GuardEvent) => ("action" in event ? `${event.kind} ${event.action.kind}` : event.kind);
