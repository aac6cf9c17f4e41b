import { findSecrets, findWeakenedTests } from "@canarygate/patterns";
import type { GuardFinding, PlacedChange } from "../findings/finding.ts";
import { readEnvFiles } from "../machine/env-files.ts";
import type { SessionView } from "../session/session.ts";

/** Nearly every call is clean, so git is loaded and asked only about what has been found. */
export async function findPatterns(changes: readonly PlacedChange[], session: SessionView): Promise<GuardFinding[]> {
  const inProject = changes.filter(({ root }) => root !== undefined);
  const secrets = findSecrets(
    changes,
    readEnvFiles(
      session.root,
      inProject.map(({ path }) => path),
    ),
  );
  const weakened = findWeakenedTests(inProject);
  const failing = [...new Set(session.state.gate.failing.map(({ kind }) => kind))];
  const loosening = failing.length > 0 ? await import("../findings/loosening.ts") : undefined;
  return [
    ...(secrets.length > 0 ? (await import("./secrets.ts")).weighSecrets(secrets, changes, session) : []),
    ...(weakened.length > 0 ? (await import("./tests.ts")).weighWeakening(weakened, inProject, session) : []),
    ...inProject.flatMap((change) => loosening?.findLoosening(change, change.root ?? session.root, failing) ?? []),
  ];
}
