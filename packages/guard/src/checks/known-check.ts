import { join } from "node:path";
import { realPath, withSlashes } from "@canarygate/files";
import { companionFile, loadJson, saveJson } from "@canarygate/ledger";
import { type CheckScope, couldSee } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import type { SessionView } from "../session/session.ts";
import type { ChangedFile } from "../tree/observe.ts";

// Finding the command to suggest means reading the project's scripts, which takes as long as all the rest of a stop.

/** The check that an agent in `cwd` was last told to run. */
export interface KnownCheck {
  cwd: string;
  text: string;
  scopes: CheckScope[];
}

const fileOf = ({ ledger }: SessionView) => companionFile(ledger, "check-1");

export const rememberCheck = (check: KnownCheck, session: SessionView): void => saveJson(fileOf(session), check);

/** That check, if it will do for this file too. */
export function knownCheck(cwd: string, { path, part }: ChangedFile, session: SessionView): string | undefined {
  const known = loadJson<Partial<KnownCheck>>(fileOf(session));
  if (known?.cwd !== realPath(cwd) || part.base.root !== session.root || session.policy.checks.length > 0)
    return undefined;
  const project = { root: withSlashes(session.root), files: projectFiles };
  const file = withSlashes(join(session.root, path));
  return known.scopes?.some((scope) => scope.language && couldSee(scope, file, project)) ? known.text : undefined;
}
