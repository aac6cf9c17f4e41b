import { madeFiles } from "@canarygate/launch";
import type { Traced } from "../probe/search.ts";
import { lastDecision } from "./origin.ts";

/** Errors that the search causes in a hook, by making up a state of the wrong shape. */

const MADE_UP_STATE = /^(?:Type|Attribute|Key|Index|JSONDecode|Syntax)Error$/;
const WRONG_TYPE = / is not a function|'(?:str|dict|list|int|bool)' object has no attribute/;
const WRONG_KIND = /^(?:ENOTDIR|NotADirectoryError|EEXIST .*mkdir|FileExistsError)/;

/** A hook that catches such an error and refuses has judged nothing. */
export function endsInError(traced: Traced): boolean {
  const ending = lastDecision(traced);
  return ending?.kind === "error" && MADE_UP_STATE.test(ending.name);
}

/** A hook that lets a call through after such an error, in a file that was made up for it, has only failed open. */
export function failsOnState({ trace, conditions }: Traced): boolean {
  const read = trace.findIndex(
    (event) => event.kind === "path" && madeFiles(conditions).some((name) => event.path.endsWith(name)),
  );
  return read >= 0 && trace.slice(read).some((event) => event.kind === "error" && MADE_UP_STATE.test(event.name));
}

export function hasWrongType(traced: Traced): boolean {
  const ending = lastDecision(traced);
  return WRONG_TYPE.test(ending?.kind === "error" ? ending.message : (traced.crash?.line ?? ""));
}

/** Nothing follows from what a hook does once it has met a made-up file where a folder belongs. */
export function hasFileForFolder({ trace, conditions }: Traced): boolean {
  return trace.some(
    (event) =>
      event.kind === "error" &&
      WRONG_KIND.test(`${event.name} ${event.message}`) &&
      madeFiles(conditions).some((name) => event.message.includes(name)),
  );
}
