import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin, realPath, withSlashes } from "@canarygate/files";
import { guardHosts, type ToolAction } from "@canarygate/hosts/guard";
import { analyse, type FileWrite, matchesSegment } from "@canarygate/shell";
import type { GuardFinding, PlacedChange } from "../findings/finding.ts";
import { ownEntries } from "../install/recognise.ts";
import { disk } from "../machine/disk.ts";
import { guardHome } from "../machine/home.ts";
import { parseJsonc } from "../machine/jsonc.ts";
import { shown } from "../machine/shown.ts";
import { CONFIG_FILE } from "../policy/config.ts";
import type { SessionView } from "../session/session.ts";
import { disarmsGuard } from "./disarming.ts";
import { type GuardPart, partOfGuard, settingsFilesOf } from "./own-files.ts";

const PARTS: Record<GuardPart, string> = { config: "config", ledger: "records", hooks: "hook entries" };
const OFF_SWITCHES = [/CANARYGATE_HOME/, ...Object.values(guardHosts).map((host) => host.offSwitch)];
const CONSENT = "Only the user may decide that.";

export function findTampering(
  changes: readonly PlacedChange[],
  action: ToolAction,
  session: SessionView,
): GuardFinding[] {
  const files = changes.filter((change) => alters(change, session)).map(({ file }) => file);
  if (action.kind !== "shell") return findingsOn(files, session);
  const { root, options } = session;
  const { commands, writes } = analyse(action.command, {
    cwd: withSlashes(action.folder),
    home: withSlashes(options.home),
    repositoryRoot: withSlashes(root),
    variables: { CANARYGATE_HOME: options.env.CANARYGATE_HOME },
  });
  const foreseen = new Set(changes.filter(({ before, after }) => before !== after).map(({ file }) => file));
  const unforeseen = writes.flatMap((write) => ownFilesHit(write, session)).filter((file) => !foreseen.has(file));
  const words = { action: "remove the guard, loosen it or switch its judge on", advice: CONSENT };
  return [
    ...findingsOn([...files, ...unforeseen], session),
    ...(commands.some(disarmsGuard) ? [{ rule: "guard-command", path: "", ask: true, ...words }] : []),
  ];
}

function findingsOn(files: readonly string[], session: SessionView): GuardFinding[] {
  return [...new Set(files)].map((path) => {
    const part = partOfGuard(path, session) ?? "hooks";
    const action = `change the guard's ${PARTS[part]} in ${shown(path)}`;
    return { rule: `guard-${part}`, path, ask: true, action, advice: CONSENT };
  });
}

function alters({ file, before, after }: PlacedChange, session: SessionView): boolean {
  const part = partOfGuard(file, session);
  if (part !== "hooks") return part !== undefined && before !== after;
  const [was, will] = [wiringIn(before), wiringIn(after)];
  const isThrown = (offSwitch: RegExp) => offSwitch.test(after ?? "") && !offSwitch.test(before ?? "");
  return was.some((entry) => !will.includes(entry)) || OFF_SWITCHES.some(isThrown);
}

/** Our entries in a settings file. None if the file is broken, since a host then drops them all. */
function wiringIn(text: string | undefined): string[] {
  return ownEntries(parseJsonc(text ?? "")).map(({ event, matcher, handler }) =>
    JSON.stringify([event, matcher, handler]),
  );
}

/** The guard's files that a write may reach in a way whose outcome can't be told from the command. */
function ownFilesHit(write: FileWrite, session: SessionView): string[] {
  const taken = write.kind === "move" ? [write.from] : write.kind === "remove" ? [write.path] : [];
  const targets = [write.path, ...taken].map(realPath);
  const direct = targets.filter((file) => isGuarded(file, session));
  const settings = settingsFilesOf(session).flatMap((file) => [file, join(dirname(file), "settings.json")]);
  const own = [guardHome(session.options).folder, join(session.root, CONFIG_FILE), ...settings].map(realPath);
  const isTaken = (file: string) =>
    taken.some((path) => isWithin(realPath(path), file) || (/[*?[]/.test(path) && matchesGlob(path, file)));
  return [...direct, ...own.filter((file) => existsSync(file) && isTaken(file) && isGuarded(file, session))];
}

/** Whether a shell glob matches a file, or a folder above it. */
function matchesGlob(glob: string, file: string): boolean {
  const names = withSlashes(file).split("/");
  return glob.split("/").every((segment, index) => index < names.length && matchesSegment(segment, names[index] ?? ""));
}

function isGuarded(file: string, session: SessionView): boolean {
  const part = partOfGuard(file, session);
  return part === "hooks" ? wiringIn(disk.read(file)).length > 0 : part !== undefined;
}
