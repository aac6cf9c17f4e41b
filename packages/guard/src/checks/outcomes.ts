import { join } from "node:path";
import { isWithin, pathFrom, realPath } from "@canarygate/files";
import type { CheckOutcome, CheckResult, PendingCheck } from "@canarygate/ledger";
import type { FoundCheck } from "@canarygate/toolchain";
import type { SessionView } from "../session/session.ts";
import { workTreeOf } from "../tree/enter.ts";
import type { Observation } from "../tree/observe.ts";
import { mayMatter } from "./later-writes.ts";

/** Why exit status 0 would not make a check count. */
export type Doubt = NonNullable<FoundCheck["mask"]> | "elsewhere" | "unplaced" | "later-write" | "overlap";

export interface Assessment extends PendingCheck {
  doubt?: Doubt;
}

/** How a check began, as far as the guard saw it. */
export interface Start {
  at: number;
  tree?: string;
}

const BLAME = { own: "fail", shared: "suspect", unrelated: "unknown" } satisfies Record<string, CheckOutcome>;
/** The shell's codes for a program that it could not start: nothing was checked. */
const NEVER_RAN = [126, 127];

export function assess(
  check: FoundCheck,
  start: Start | undefined,
  now: Observation,
  session: SessionView,
): Assessment {
  const { name, kinds } = check;
  const misplaced = placeDoubt(check, now, session);
  const doubt = misplaced ?? check.mask ?? timeDoubt(check, start, now, session);
  const otherwise = misplaced ? "unknown" : BLAME[check.failure];
  return doubt ? { name, kinds, ifZero: "unknown", otherwise, doubt } : { name, kinds, ifZero: "pass", otherwise };
}

export function resultOf({ name, kinds, ifZero, otherwise }: PendingCheck, exitCode: number | undefined): CheckResult {
  if (exitCode === undefined || NEVER_RAN.includes(exitCode)) return { name, kinds, outcome: "unknown" };
  return { name, kinds, outcome: exitCode === 0 ? ifZero : otherwise };
}

/** A check must run in this project, and in a work tree that holds the edits. */
function placeDoubt(check: FoundCheck, { parts }: Observation, session: SessionView): Doubt | undefined {
  if (check.folder === undefined) return "unplaced";
  const folder = realPath(check.folder);
  const root = workTreeOf(folder, session);
  if (root === undefined || /(^|\/)node_modules\//.test(pathFrom(root, folder))) return "elsewhere";
  const edited = parts.filter(({ changed }) => changed.length > 0);
  return edited.length === 0 || edited.some(({ base }) => isWithin(root, base.root)) ? undefined : "elsewhere";
}

/** A check must have seen the tree as it is now. */
function timeDoubt(check: FoundCheck, start: Start | undefined, now: Observation, session: SessionView) {
  if (start?.tree === now.tree) return undefined;
  if (check.laterWrites.some((path) => mayMatter(realPath(path), session))) return "later-write";
  const during = session.state.touched.filter(({ at }) => start !== undefined && at > start.at);
  return during.some(({ path }) => mayMatter(join(session.root, path), session)) ? "overlap" : undefined;
}
