import { basename, dirname, join } from "node:path";
import { findRepository } from "@canarygate/config";
import { pathFrom } from "@canarygate/files";
import type { SecretFinding } from "@canarygate/patterns";
import { disk } from "../disk.ts";
import { shown } from "../events/words.ts";
import { matcherFor } from "../policy/glob.ts";
import type { SessionView } from "../session/session.ts";
import { gitOn, isIgnored } from "../tree/git.ts";
import type { Objection, PlacedChange } from "./objection.ts";

const ADVICE = "Read it from the environment, or keep it in a .env file that git ignores.";

export function objectToSecrets(
  findings: readonly SecretFinding[],
  changes: readonly PlacedChange[],
  session: SessionView,
): Objection[] {
  return changes.flatMap((change) => {
    const own = findings.filter(({ path }) => path === change.path);
    const exposure = own.length > 0 ? exposureOf(change, session) : "none";
    if (exposure === "none") return [];
    return own.map(({ rule, provider, path, line, fingerprint }) => {
      const what = provider === "Generic" ? "a secret" : `a secret for ${provider}`;
      const text = `this would write ${what} to ${shown(path || ".")}:${line}. ${ADVICE}`;
      return { rule, path, id: fingerprint, ask: exposure === "unclear", text };
    });
  });
}

/** Whether the file could end up in a commit. Where no git can tell, and it may be meant for secrets, that's unclear. */
function exposureOf({ file, root, path }: PlacedChange, session: SessionView): "none" | "unclear" | "certain" {
  const repository = findRepository(dirname(file))?.root;
  if (repository) return isIgnored(gitOn(session.options), repository, pathFrom(repository, file)) ? "none" : "certain";
  if (root === undefined) return "unclear";
  if (!basename(file).startsWith(".env")) return "certain";
  return isListed(path, disk.read(join(root, ".gitignore")) ?? "") ? "none" : "unclear";
}

/** A new project often has its `.gitignore` before its repository. The last line that matches decides. */
function isListed(path: string, gitignore: string): boolean {
  const lines = gitignore.split("\n").map((line) => line.trim());
  const last = lines.findLast(
    (line) => /^!?[^#!]/.test(line) && line.includes(".env") && matcherFor(line.replace(/^!/, ""))(path),
  );
  return last !== undefined && !last.startsWith("!");
}
