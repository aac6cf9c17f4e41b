import { basename, dirname, join, resolve } from "node:path";
import { pathFrom, readText, realPath, withSlashes } from "@canarygate/files";
import type { ToolAction } from "@canarygate/hosts/guard";
import { findSecrets } from "@canarygate/patterns";
import { analyse, readOptions } from "@canarygate/shell";
import { EXPOSED, type GuardFinding, type PlacedChange } from "../findings/finding.ts";
import { gitOn } from "../machine/git.ts";
import { shown } from "../machine/shown.ts";
import { matcherFor } from "../policy/glob.ts";
import type { SessionView } from "../session/session.ts";

const MAX_FILES = 200;
const MAX_BYTES = 256 * 1024;
const LIKELY = /env|secret|credential|key|\.pem$|rc$/i;
const IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard"];
const ADVICE = "Git ignores that file so that it is never committed.";

/** Finds the ignored files with secrets that a call would force into git, or take out of a `.gitignore`. */
export function findExposure(
  changes: readonly PlacedChange[],
  action: ToolAction,
  session: SessionView,
): GuardFinding[] {
  const git = gitOn(session.options);
  const ignoredIn = (folder: string, ...args: string[]) =>
    git(folder, ...IGNORED, ...args)
      ?.split("\0")
      .filter(Boolean) ?? [];
  const forced = forcedAdds(action).flatMap(({ folder, paths }) =>
    ignoredIn(folder, "--", ...paths).map((path) => join(folder, path)),
  );
  const uncovered = changes.filter(isIgnoreFile).flatMap(({ file, before = "", after = "" }) => {
    const [was, will] = [matcherFor(before), matcherFor(after)];
    const isUncovered = (path: string) => was(path) && !will(path);
    // A folder that is ignored as a whole is opened only if it may be affected.
    const entries = ignoredIn(dirname(file), "--directory").filter((path) => !will(path));
    const files = entries.length > 0 ? ignoredIn(dirname(file), "--", ...entries.slice(0, MAX_FILES)) : [];
    return files.filter(isUncovered).map((path) => join(dirname(file), path));
  });
  const report = (files: string[], verb: (path: string) => string) =>
    holdingSecrets(files, session).map((path) => ({
      rule: EXPOSED,
      path,
      ask: true,
      action: verb(shown(path)),
      advice: ADVICE,
    }));
  return [
    ...report(forced, (path) => `force ${path}, which holds a secret, into git`),
    ...report(uncovered, (path) => `stop git from ignoring ${path}, which holds a secret`),
  ];
}

const isIgnoreFile = ({ file }: PlacedChange) => basename(file) === ".gitignore";

function forcedAdds(action: ToolAction): Array<{ folder: string; paths: string[] }> {
  if (action.kind !== "shell") return [];
  return analyse(action.command, { cwd: withSlashes(action.folder) }).commands.flatMap(({ program, args, folder }) => {
    const global = readOptions(args, { valued: "-C -c", stopAtOperand: true });
    const [verb, ...rest] = global.operands;
    const given = readOptions(rest);
    const isForced = /^(add|stage)$/.test(verb?.text ?? "") ? given.has("-f --force") : given.has("--add");
    if (program !== "git" || folder === undefined || !isForced || given.has("-n --dry-run")) return [];
    const paths = given.operands.map(({ text }) => text);
    return { folder: resolve(folder, ...global.values("-C").map(({ text }) => text)), paths };
  });
}

function holdingSecrets(files: string[], { root }: SessionView): string[] {
  const likeliest = files.toSorted((a, b) => Number(LIKELY.test(basename(b))) - Number(LIKELY.test(basename(a))));
  return likeliest.slice(0, MAX_FILES).flatMap((file) => {
    const path = pathFrom(root, realPath(file));
    return findSecrets([{ path, after: readText(file, MAX_BYTES) }]).length > 0 ? path : [];
  });
}
