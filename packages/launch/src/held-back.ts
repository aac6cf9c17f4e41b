import type { Crash } from "./crash.ts";
import type { Launched } from "./launch-hook.ts";

const SCANNED_LENGTH = 4000;
const ABSENT =
  /No such file|ENOENT|cannot open|can't (?:open|cd)|Permission denied|EACCES|EROFS|Read-only file system|not permitted/;

/**
 * What the isolation kept from a hook in one launch, as a clause. What the hook did then may not be what it does for the
 * user. `whole` says that it saw the whole project and home.
 */
export function heldBack({ run, standIns }: Launched, crash: Crash | undefined, whole: boolean): string | undefined {
  const [remote] = standIns.remote;
  if (remote) return `it calls ${remote}, which probes can't reach`;
  if (crash && /ENOTCACHED|were unavailable|No interpreter found/.test(crash.line))
    return "it downloads a package or an interpreter, which probes can't do; run it once by hand first";
  if (crash?.kind === "network") return `it needs the network, which probes don't have (${crash.line})`;
  const lacks = !whole && (crash?.kind === "dependency" || ABSENT.test(run.stderr.slice(0, SCANNED_LENGTH)));
  return lacks ? `it may need something that the copy lacks (${crash?.line ?? run.stderr.split("\n")[0]})` : undefined;
}
