import { existsSync } from "node:fs";
import { discover, type World } from "@canarygate/config";
import { type Hook, hostNamed, hostOfFile } from "@canarygate/hosts";
import { guardHosts, type HostName, type Subscription } from "@canarygate/hosts/guard";
import { disk } from "../machine/disk.ts";
import { GuardError } from "../machine/error.ts";
import { guardHome } from "../machine/home.ts";
import { canariesFor, shellCall } from "./canaries.ts";
import { hookCommand } from "./command.ts";
import { play } from "./play.ts";
import { isForAnotherHost, startsGuard } from "./recognise.ts";
import { unparseableIn } from "./unparseable.ts";

export interface CheckOptions extends World {
  /** Defaults to the hosts in which the guard is installed. */
  hosts?: readonly HostName[];
  assumeTrusted?: boolean;
}

export interface CheckedHook {
  host: HostName;
  event: string;
  works: boolean;
  evidence: string;
}

export interface GuardCheck {
  hooks: CheckedHook[];
  /** What the user must still do. With `required`, the host runs none of the hooks until then. */
  trust: Array<{ host: HostName; step: string; required: boolean }>;
}

const REINSTALL = "run `canarygate guard init`";

/** Proves that the installed hooks fire, refuse and allow. It starts only the command that `guard init` writes. */
export function checkGuard(options: CheckOptions): GuardCheck {
  const isOurs = (hook: Hook) => startsGuard(hook.command) && !(hook.borrowed && isForAnotherHost(hook));
  const ifTrusted = discover({ ...options, assumeTrusted: true });
  const broken = unparseableIn(ifTrusted).find(
    ({ file, host }) => disk.read(file)?.includes("canarygate-hook") && (hostOfFile(file)?.name ?? host) === host,
  );
  if (broken) throw new GuardError(`${broken.message} The guard's entries in it are off until that is mended.`);
  const ours = ifTrusted.hooks.filter(isOurs);
  const asItIs = discover(options);
  const names = options.hosts ?? [...new Set(ours.map(({ host }) => host))];
  const loadedOf = (hooks: readonly Hook[], name: HostName) =>
    hooks.filter((hook) => hook.host === name && hook.loaded);
  return {
    hooks: names.flatMap((host) =>
      guardHosts[host].subscriptions.map((subscription) => ({
        host,
        event: subscription.event,
        ...checkOne(
          subscription,
          host,
          ours.filter((hook) => hook.host === host),
          options,
        ),
      })),
    ),
    trust: names.flatMap((host) => {
      const required = loadedOf(asItIs.hooks.filter(isOurs), host).length < loadedOf(ours, host).length;
      const isSettled = !required && (options.assumeTrusted || asItIs.trustedBy.includes(host));
      return isSettled ? [] : [{ host, step: guardHosts[host].trustStep, required }];
    }),
  };
}

function checkOne({ event, kind }: Subscription, host: HostName, ours: readonly Hook[], options: CheckOptions) {
  const broken = (evidence: string) => ({ works: false, evidence });
  const commands = [true, false].flatMap((shared) =>
    [true, false].map((global) => hookCommand(guardHosts[host], options, { shared, global })),
  );
  const runnable = ours.filter((hook) => hook.loaded && commands.includes(hook.command ?? ""));
  const entries = ours.filter((hook) => hook.event === event);
  if (entries.length === 0) return broken(`not installed; ${REINSTALL}`);
  if (!entries.some(({ loaded }) => loaded)) {
    return broken(`${hostNamed(host).title} won't load it from ${entries[0]?.file}; \`canarygate scan\` says why`);
  }
  if (!runnable.some((hook) => hook.event === event)) return broken(`its command is out of date; ${REINSTALL}`);
  if (!existsSync(guardHome(options).hook)) return broken(`${guardHome(options).hook} is missing; ${REINSTALL}`);

  const canaries = canariesFor(host, kind);
  const ordinary = kind === "after-tool" ? shellCall(host, event, "ls") : { event, prompt: "Hello." };
  const control = play(canaries?.allows ?? { steps: [ordinary] }, runnable, options);
  if (!control.recorded) return broken(`it doesn't fire; see that \`node\` is on the PATH, and ${REINSTALL}`);
  if (control.outcome !== "allow") return broken("it refuses an ordinary event");
  if (!canaries) return { works: true, evidence: "fires, and writes the ledger" };
  const [bad, good] = kind === "stop" ? ["an unchecked edit", "a turn with no edit"] : ["a secret", "a plain write"];
  if (play(canaries.blocks, runnable, options).outcome !== "block") return broken(`it lets ${bad} through`);
  return { works: true, evidence: `refused ${bad}, allowed ${good}` };
}
