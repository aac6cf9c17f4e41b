import { GuardError } from "../machine/error.ts";
import type { Place } from "../machine/options.ts";
import { projectRoot } from "../machine/paths.ts";
import { readGuardConfig } from "../policy/config.ts";
import { configFaults } from "../policy/config-faults.ts";
import { isTrusted, type Loosening, looseningOf, loosens, saveTrust } from "../policy/trust.ts";

export interface TrustState {
  root: string;
  /** What the project's config would loosen. Absent if nothing. */
  loosening?: Loosening;
  trusted: boolean;
  /** What is wrong with the config. The hooks leave out what they can't read. */
  problems: string[];
}

export async function readTrust(place: Place): Promise<TrustState> {
  const root = projectRoot(place.cwd);
  const problems = configFaults(root, place);
  const loosening = looseningOf(await readGuardConfig(root));
  if (!loosens(loosening)) return { root, trusted: false, problems };
  return { root, loosening, trusted: isTrusted(loosening, root, place), problems };
}

/** Trusts exactly what `state` shows, or withdraws the trust. Any later change to those settings needs it anew. */
export function setTrust(state: TrustState, trusted: boolean, place: Place): TrustState {
  if (trusted && state.problems.length > 0) throw new GuardError(`nothing was trusted.\n${state.problems.join("\n")}`);
  try {
    saveTrust(trusted ? state.loosening : undefined, state.root, place);
  } catch (error) {
    throw new GuardError(`can't record the trust: ${(error as Error).message}`);
  }
  return { ...state, trusted: trusted && state.loosening !== undefined };
}
