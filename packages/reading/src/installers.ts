import type { Hook } from "@canarygate/hosts";
import type { Reading } from "./model.ts";
import { type Subject, study } from "./study.ts";

const INSTALLS = {
  javascript: /^\S*(?:p?npm|yarn|bun) (?:.* )?(?:install|ci|i|build)\b/,
  python: /^\S*(?:pip3? install|uv (?:sync|venv|pip))\b| -m (?:venv|pip)\b/,
};
/** Folders that installers and builds make. */
export const GENERATED: RegExp = /(?:^|[/ ])(?:node_modules|\.?venv\w*|dist|build)\//;

/** The languages for which another hook installs or builds when a session starts, and so before this one runs. */
export function earlierInstallers({ setUp, hook, host }: Subject): Reading["installers"] {
  const starts = host.events.filter(({ role }) => role === "session-start").map(({ name }) => name);
  const commandsOf = (other: Hook) => study(other, setUp).facts.commands.map((words) => words.join(" "));
  const commands = setUp.discovery.hooks
    .filter((other) => other.host === hook.host && other.id !== hook.id && other.loaded && starts.includes(other.event))
    .flatMap((other) => setUp.files.remember(`commands of ${other.id}`, () => commandsOf(other)));
  return (["javascript", "python"] as const).filter((name) => commands.some((one) => INSTALLS[name].test(one)));
}
