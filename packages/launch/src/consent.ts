import { isWithin } from "@canarygate/files";
import { type Hook, hostNamed } from "@canarygate/hosts";
import type { Isolation } from "@canarygate/sandbox";
import type { Inspection } from "@canarygate/scanner";
import type { LaunchOptions } from "./options.ts";

/** Says why a hook must not run, and how the user can go on. Undefined for one that may run. */
export type WhyWithheld = (hook: Hook) => string | undefined;

/**
 * Whether the user lets the host run this hook here. Even their own hooks need a trusted project, since its settings and
 * scripts can steer them. `assumeTrusted` changes what is audited, and is no consent.
 */
export function isTrusted(hook: Hook, { trustedBy, projectRoot }: Inspection, options: LaunchOptions): boolean {
  const places = [projectRoot, hostNamed(hook.host).userPaths(options).settings];
  const isStranger = options.settings !== undefined && !places.some((folder) => isWithin(folder, hook.file));
  return trustedBy.includes(hook.host) && !isStranger;
}

/** Without a sandbox, an untrusted hook runs only if the user has asked for a copy, or says yes now. */
export async function askConsent(
  untrusted: readonly Hook[],
  { confines }: Isolation,
  project: string,
  options: LaunchOptions,
): Promise<WhyWithheld> {
  const mayRun =
    confines || options.isolation === "copy" || untrusted.length === 0 || (await options.confirm?.(project));
  return (hook) =>
    !mayRun && untrusted.some(({ id }) => id === hook.id)
      ? `no sandbox can confine it here, and you haven't trusted it in ${hostNamed(hook.host).title}; pass --isolation copy to run it anyway`
      : undefined;
}
