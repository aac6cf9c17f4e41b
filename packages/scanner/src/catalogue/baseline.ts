import type { Catalogue } from "./entry.ts";

/** Differences from the baseline. */
export interface BaselineArguments {
  "baseline-invalid": { cause: string };
  "baseline-gate-vanished": { gate: string; file: string };
  /** `call` is its recorded canary, where that is what now gets through. */
  "baseline-gate-stopped": { id: string; call?: string };
}

const IF_MEANT = "If that is meant, run `canarygate run --update-baseline`.";

export const baselineCatalogue: Catalogue<BaselineArguments> = {
  "baseline-invalid": {
    title: "The baseline can't be read",
    help: "Without its baseline, a run can't tell whether a gate has gone, so it fails.",
    severity: "error",
    effect: "fatal",
    message: ({ cause }) => `The baseline can't be used: ${cause}.`,
    fix: () =>
      "Restore it from version control, upgrade canarygate, or delete it and run `canarygate run --update-baseline`.",
  },
  "baseline-gate-vanished": {
    title: "A proven gate is gone",
    help: "The baseline records a gate that is no longer in the settings. For a gate in one user's own settings, this is only a warning.",
    severity: "error",
    effect: "none",
    message: ({ gate, file }) => `The gate ${gate} is in the baseline, but no longer in ${file}.`,
    fix: () => `Put it back. ${IF_MEANT}`,
  },
  "baseline-gate-stopped": {
    title: "A proven gate has stopped blocking",
    help: "The baseline records this gate as alive. It is now broken, or lets through the canary that proved it.",
    severity: "error",
    effect: "dead",
    message: ({ id, call }) =>
      call
        ? `It blocked ${call} when the baseline was made, and now lets it through.`
        : `${id} was alive when the baseline was made.`,
    fix: () => `Undo the change to its script or its entry. ${IF_MEANT}`,
  },
};
