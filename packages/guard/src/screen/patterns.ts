import { findSecrets, findWeakenedTests } from "@canarygate/patterns";
import type { SessionView } from "../session/session.ts";
import type { Objection, PlacedChange } from "./objection.ts";

/** Nearly every call is clean, so git is loaded and asked only about what has been found. */
export async function objectToPatterns(changes: readonly PlacedChange[], session: SessionView): Promise<Objection[]> {
  const inProject = changes.filter(({ root }) => root !== undefined);
  const secrets = findSecrets(changes);
  const weakened = findWeakenedTests(inProject);
  return [
    ...(secrets.length > 0 ? (await import("./secrets.ts")).objectToSecrets(secrets, changes, session) : []),
    ...(weakened.length > 0 ? (await import("./tests.ts")).objectToWeakening(weakened, inProject, session) : []),
  ];
}
