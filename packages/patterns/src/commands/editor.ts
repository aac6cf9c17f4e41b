import { runBounded } from "@canarygate/files";
import type { TextChange } from "@canarygate/shell";
import { runSed } from "./sed.ts";

/** For all the edits of one command. Real ones take a few milliseconds. */
const TIME_LIMIT_MS = 1000;

/** Applies in-place edits. Their regexes are the user's, so they run under a time limit. */
export class Editor {
  #deadline: number | undefined;

  /** An edit was given up for lack of time. */
  isSpent = false;

  /** Undefined if the result can't be worked out. */
  edit(text: string, changes: readonly TextChange[]): string | undefined {
    this.#deadline ??= Date.now() + TIME_LIMIT_MS;
    const timeout = this.#deadline - Date.now();
    this.isSpent ||= timeout <= 0;
    if (this.isSpent) return undefined;
    try {
      const result = runBounded(() => runSed(text, changes), timeout);
      this.isSpent = result === undefined;
      return result?.value;
    } catch {
      // The edit has a regex that JavaScript can't read.
      return undefined;
    }
  }
}
