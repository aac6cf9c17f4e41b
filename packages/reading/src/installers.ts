import type { Hook } from "@canarygate/hosts";
import { type Subject, study } from "./study.ts";

const INSTALLS =
  /^\S*(?:(?:p?npm|yarn|bun) (?:.* )?(?:install|ci|i|build)|pip3? install|uv (?:sync|venv|pip))\b| -m (?:venv|pip)\b/;
/** Folders that installers and builds make. */
export const GENERATED: RegExp = /(?:^|\/)(?:node_modules|\.?venv\w*|dist|build)\//;

/** Whether another hook installs or builds something when a session starts, and so before this one runs. */
export function followsInstaller({ setUp, hook, host }: Subject): boolean {
  const starts = host.events.filter(({ role }) => role === "session-start").map(({ name }) => name);
  const installs = (other: Hook) => study(other, setUp).facts.commands.some((words) => INSTALLS.test(words.join(" ")));
  return setUp.discovery.hooks
    .filter((other) => other.host === hook.host && other.id !== hook.id && other.loaded && starts.includes(other.event))
    .some((other) => setUp.files.remember(`installs ${other.id}`, () => installs(other)));
}
