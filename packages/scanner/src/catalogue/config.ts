import type { Catalogue } from "./entry.ts";
import { didYouMean } from "./words.ts";

/** Faults in `.canarygate.json`. */
export interface ConfigArguments {
  "config-invalid": { cause: string };
  "config-key-unknown": { cause: string };
  "config-gate-unknown": { id: string; suggestion?: string };
}

export const configCatalogue: Catalogue<ConfigArguments> = {
  "config-invalid": {
    severity: "error",
    effect: "fatal",
    title: ".canarygate.json is invalid",
    help: "While the file has a fault, nothing that it declares is checked.",
    message: ({ cause }) => `.canarygate.json can't be used: ${cause}.`,
    fix: () => "Mend it. The JSON Schema in @canarygate/config shows what may stand there.",
  },
  "config-key-unknown": {
    severity: "warning",
    effect: "none",
    title: "An unknown key in .canarygate.json",
    help: "A misspelt key declares nothing.",
    message: ({ cause }) => `${cause}, so it is ignored.`,
    fix: () => "Correct its spelling, or remove it.",
  },
  "config-gate-unknown": {
    severity: "warning",
    effect: "none",
    title: "A declared gate names no hook",
    help: "An id changes with its hook's event, matcher and order. Canaries under an old id no longer run.",
    message: ({ id, suggestion }) => `No hook has the declared id '${id}'${didYouMean(suggestion)}`,
    fix: () => "Use an id from `canarygate scan`, or remove the declaration.",
  },
};
