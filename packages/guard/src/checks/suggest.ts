import { dirname, join } from "node:path";
import { foldersUpFrom, isWithin, realPath, withSlashes } from "@canarygate/files";
import { couldSee, findChecks, findTestCommands } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";
import type { ChangedFile } from "../tree/observe.ts";
import { rememberCheck } from "./known-check.ts";

/**
 * The command to suggest to an agent that stands in `cwd`, in backticks and with its folder if that is another.
 * Given a file, it is the nearest one that can see that file.
 */
export function suggestedCheck(cwd: string, session: SessionView, changed?: ChangedFile): string | undefined {
  const { policy } = session;
  const own = policy.checks.filter(({ command }) => !command.includes("*"));
  const custom = own.find(({ kind }) => kind === "test") ?? (policy.builtInChecks ? undefined : own[0]);
  if (custom || !policy.builtInChecks) return custom && `\`${custom.command}\``;

  const [here, root] = [realPath(cwd), changed?.part.base.root ?? session.root];
  const file = changed && join(session.root, changed.path);
  const project = { root: withSlashes(root), files: projectFiles };
  const folders = [here, ...(file ? foldersUpFrom(dirname(file)) : [root])].filter((each) => isWithin(root, each));
  const candidates = folders.flatMap((folder) =>
    findTestCommands(withSlashes(folder), projectFiles).flatMap((command) => {
      const text = folder === here ? `\`${command}\`` : `\`${command}\` in ${folder}`;
      const scopes = findChecks(command, { ...project, cwd: withSlashes(folder) }).flatMap(({ scope }) =>
        scope && (!file || couldSee(scope, withSlashes(file), project)) ? scope : [],
      );
      return scopes.length > 0 || !file ? { cwd: here, text, scopes } : [];
    }),
  );
  // A script that we can't read might see any file, but a tool of the file's own language is the better advice.
  const best = candidates.find(({ scopes }) => !file || scopes.some(({ language }) => language)) ?? candidates[0];
  if (best && root === session.root) rememberCheck(best, session);
  return best?.text;
}
