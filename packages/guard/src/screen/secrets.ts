import { basename, dirname, join } from "node:path";
import { findRepository } from "@canarygate/config";
import { pathFrom } from "@canarygate/files";
import type { SecretFinding } from "@canarygate/patterns";
import { type GuardFinding, type PlacedChange, secretFinding } from "../findings/finding.ts";
import { disk } from "../machine/disk.ts";
import { gitOn, isIgnored } from "../machine/git.ts";
import { matcherFor } from "../policy/glob.ts";
import type { SessionView } from "../session/session.ts";

export function weighSecrets(
  findings: readonly SecretFinding[],
  changes: readonly PlacedChange[],
  session: SessionView,
): GuardFinding[] {
  return changes.flatMap((change) => {
    const own = findings.filter(({ path }) => path === change.path);
    const exposure = own.length > 0 ? exposureOf(change, session) : "none";
    if (exposure === "none") return [];
    return own.map((finding) => secretFinding(finding, exposure === "unclear"));
  });
}

/** Whether the file could end up in a commit. Where no git can tell, and it may be meant for secrets, that's unclear. */
function exposureOf({ file, root, path }: PlacedChange, session: SessionView): "none" | "unclear" | "certain" {
  const repository = findRepository(dirname(file))?.root;
  if (repository) return isIgnored(gitOn(session.options), repository, pathFrom(repository, file)) ? "none" : "certain";
  if (root === undefined) return "unclear";
  if (!basename(file).startsWith(".env")) return "certain";
  // A new project often has its `.gitignore` before its repository.
  return matcherFor(disk.read(join(root, ".gitignore")) ?? "")(path) ? "none" : "unclear";
}
