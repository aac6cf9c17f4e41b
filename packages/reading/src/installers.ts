import type { Hook } from "@canarygate/hosts";
import { installOf } from "@canarygate/toolchain";
import type { Reading } from "./model.ts";
import { type Subject, study } from "./study.ts";

/** Folders that installers and builds make. */
export const GENERATED: RegExp = /(?:^|[/ ])(?:node_modules|\.?venv\w*|dist|build|plugins\/data)\//;

/** What another hook, or a server of its plugin, installs, builds or downloads when a session starts, and so before this one runs. */
export function earlierInstallers({ setUp, hook, host }: Subject): Reading["installers"] {
  const starts = host.events.filter(({ role }) => role === "session-start").map(({ name }) => name);
  const commandsOf = (other: Hook) => study(other, setUp).facts.commands;
  const earlier = setUp.discovery.hooks.filter(
    (other) => other.host === hook.host && other.id !== hook.id && other.loaded && starts.includes(other.event),
  );
  // A server is started as a hook with arguments is, so it is read as one.
  const servers = (hook.servers ?? []).map((start, index) => ({ ...hook, ...start, id: `${hook.root} ${index}` }));
  const commands = [...earlier, ...servers].flatMap((other) =>
    setUp.files.remember(`commands of ${other.id}`, () => commandsOf(other)),
  );
  return [...new Set(commands.flatMap((words) => installOf(words) ?? []))];
}
