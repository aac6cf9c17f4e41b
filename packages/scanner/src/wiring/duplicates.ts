import type { Discovery, World } from "@canarygate/config";
import type { Hook, Session } from "@canarygate/hosts";
import type { Fault } from "../model/fault.ts";
import { faultOf, type Wired } from "./context.ts";

const indexes = new WeakMap<Discovery, Map<string, Hook[]>>();

/** Asks the host which of two equal hooks it would run. */
export function duplicateFaults(wired: Wired, discovery: Discovery, world: World): Fault[] {
  const { hook, host, isGate } = wired;
  const twins = twinsOf(hook, discovery);
  const [first, last] = [twins[0], twins.at(-1)];
  if (!hook.loaded || !first || !last || first === last) return [];

  const { startDir } = discovery;
  const session: Session = {
    id: "",
    startDir,
    cwd: startDir,
    home: world.home,
    env: {},
    platform: "linux",
    loginShell: "",
    transcriptPath: "",
  };
  const unfiltered = [...new Set([first, hook, last])].map((twin) => ({ ...twin, matcher: "", condition: undefined }));
  const running = host.select(unfiltered, { event: hook.event }, session);
  const other = running.find(({ id }) => id !== hook.id);
  if (!other) return [];
  if (running.some(({ id }) => id === hook.id)) {
    return hook === first ? [] : [faultOf(wired, "hook-duplicated", { other: first.id, runs: "both" })];
  }
  const isDisarmed = isGate && other.background && !hook.background;
  const runs = isDisarmed ? "other-in-background" : "other";
  return [faultOf(wired, "hook-duplicated", { other: other.id, runs }, { severity: isDisarmed ? "error" : "warning" })];
}

function identityOf({ host, event, matcher, type, command, args, condition, root, onlyWithin }: Hook): string {
  return JSON.stringify([host, event, matcher, type, command, args, condition, root, onlyWithin]);
}

function twinsOf(hook: Hook, discovery: Discovery): Hook[] {
  let index = indexes.get(discovery);
  if (!index) {
    index = new Map();
    for (const other of discovery.hooks.filter(({ loaded }) => loaded)) {
      const identity = identityOf(other);
      if (!index.get(identity)?.push(other)) index.set(identity, [other]);
    }
    indexes.set(discovery, index);
  }
  return index.get(identityOf(hook)) ?? [];
}
