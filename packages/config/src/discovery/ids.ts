import { basename, dirname } from "node:path";
import { groupBy } from "@canarygate/files";
import { type FoundHook, type Hook, hostNamed } from "@canarygate/hosts";

/**
 * Names each hook `Event[matcher]#n`, counting within its file. Where two would collide, each gets the least that tells
 * them apart: its host, its scope, or both. A project's shared hook never gets its scope, so that the id which the team
 * declares holds whatever a user has in their own files.
 */
export function assignIds(found: readonly FoundHook[]): Hook[] {
  const counts = new Map<string, number>();
  const next = (key: string) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    return count;
  };
  const hooks = found.map((hook): Hook => {
    const name = `${hook.event}[${hook.matcher}]`;
    return { id: `${name}#${next(`${hook.host}\n${hook.file}\n${name}`)}`, ...hook };
  });

  for (const [hook, prefix] of [...groupBy(hooks, (hook) => hook.id).values()].flatMap(prefixesOf)) {
    const id = [...prefix, hook.id].join(":");
    const repeat = next(id);
    hook.id = repeat === 0 ? id : `${repeat + 1}:${id}`;
  }
  return hooks;
}

const givesWay = ({ host }: Hook) => hostNamed(host).borrows === true;

/** What tells each of the hooks that share an id from the others. */
function prefixesOf(rivals: readonly Hook[]): Array<[Hook, string[]]> {
  return rivals.map((hook) => {
    const ofHost = rivals.filter(({ host }) => host === hook.host);
    const ofScope = ofHost.filter(({ scope }) => scope === hook.scope);
    const source = ofScope.length > 1 ? `${hook.scope}/${ownerOf(hook)}` : hook.scope;
    const prefix: string[] = [];
    const others = rivals.filter(({ host }) => host !== hook.host);
    if (others.some((other) => givesWay(hook) || !givesWay(other))) prefix.push(hook.host);
    if (ofHost.length > 1 && source !== "project") prefix.push(source);
    return [hook, prefix];
  });
}

/** A name that stays the same on another machine and across a plugin's versions. */
function ownerOf({ onlyWithin, root, file, borrowed }: Hook): string {
  const folder = root?.split(/[\\/]/).findLast((part) => !/^(v?\d[\w.+-]*|[\da-f]{7,}|unknown|local)$/.test(part));
  return onlyWithin ?? folder ?? basename(borrowed ? dirname(file) : file);
}
