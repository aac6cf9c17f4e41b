import type { Hook } from "@canarygate/hosts";

const HOOK_PROGRAM = /(?<![\w-])canarygate(-hook(\.cjs)?|\/(packages\/)?cli\/dist\/hook\.cjs)["']?(\s|$)/;

/** Whether a command starts the guard's hook, however it was installed. */
export function startsGuard(command: unknown): boolean {
  return typeof command === "string" && HOOK_PROGRAM.test(command);
}

/** Whether such a command is meant for another host, whose file this one loads too. The guard then stays silent. */
export function isForAnotherHost({ host, command }: Hook): boolean {
  return (/--host[ =](\w+)/.exec(command)?.[1] ?? host) !== host;
}

export interface OwnEntry {
  event: string;
  group: number;
  index: number;
  matcher: unknown;
  handler: unknown;
}

const listOf = (value: unknown): Array<Record<string, unknown> | null> => (Array.isArray(value) ? value : []);

/** The guard's handlers in a parsed settings file, in the file's order. */
export function ownEntries(settings: unknown): OwnEntry[] {
  return Object.entries((settings as { hooks?: object } | null | undefined)?.hooks ?? {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((each, group) =>
      listOf(each?.hooks).flatMap((handler, index) =>
        startsGuard(handler?.command) ? [{ event, group, index, matcher: each?.matcher, handler }] : [],
      ),
    ),
  );
}
