import type { Reply } from "@canarygate/hosts";
import type { Launched } from "@canarygate/launch";
import type { ScannedHook } from "@canarygate/scanner";

/** What became of one hook: its launch, or why there was none. `unknown` is set where the real host may get another answer, and `why` then says why. */
export interface Fate {
  scanned: ScannedHook;
  launched?: Launched;
  why?: string;
  unknown?: boolean;
}

export function repliesIn(fates: readonly Fate[]): Reply[] {
  return fates.flatMap(({ launched }) => launched?.reply ?? []);
}
