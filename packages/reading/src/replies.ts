import { vocabulary } from "@canarygate/hosts";
import { HOLE, type Source } from "@canarygate/scripts";
import type { Lines } from "./model.ts";

const VERDICT_KEY = vocabulary.verdictKeys.join("|");
const PROTOCOL = new RegExp(`\\b(${VERDICT_KEY}|permission_decision)\\W{1,6}(block|den(y|ied)|ask|reject)`, "i");
const WRITTEN_REFUSAL = new RegExp(
  `^(?!\\s*(?:#|//|\\*)).*\\b(?:${VERDICT_KEY})["']? *[:=] *["'](?:block|deny|ask)["']`,
  "m",
);
const DEFINITION = /^(?:async )?(?:def|function) (\w+)/;
const INVENTED =
  /\b(action|permission|result|verdict)\\?["']?\s*:\s*\\?["']?(block|den(y|ied)|reject)|\b(block|blocked|deny|denied|abort|cancel)\\?["']?\s*:\s*true|\b(allow|allowed|approved?|proceed|continue|permit|ok)\\?["']?\s*:\s*false/i;
const UNDECIDED = new RegExp(`\\b(${VERDICT_KEY})\\W{1,6}${HOLE}`);

/** It has a host's own words for a refusal. */
export function hasProtocolRefusal(text: string): boolean {
  return PROTOCOL.test(text);
}

/**
 * The top-level statements in which a verdict's key has a refusal as its value, other than functions that nothing can call.
 * With `returnsStatus`, a function that returns 2 counts too.
 */
export function refusalReplies(sources: readonly Source[], returnsStatus: boolean): Lines[] {
  const blocks = sources.flatMap(({ file = "", text }) => {
    let last = 0;
    return withoutDocstrings(text)
      .split(/^(?=[^\s)}\]])/m)
      .map((block) => {
        const first = last + 1;
        last += block.split("\n").length - 1;
        return { block, lines: { file, first: first + Number(DEFINITION.test(block)), last: Math.max(first, last) } };
      });
  });
  return blocks.flatMap(({ block, lines }) => {
    if (!WRITTEN_REFUSAL.test(block) && !(returnsStatus && /\breturn 2;?\r?$/m.test(block))) return [];
    const [, name] = DEFINITION.exec(block) ?? [];
    const use = new RegExp(`\\b(?:${name}\\b|globals\\(|getattr\\()`);
    return name === undefined || blocks.some((other) => other.block !== block && use.test(other.block)) ? lines : [];
  });
}

/** The text on the same lines, without the strings that only document it. */
function withoutDocstrings(text: string): string {
  return text.replace(/(^[ \t]*)?""".*?"""/gms, (string, indent?: string) =>
    indent === undefined ? string : string.replace(/.+/g, ""),
  );
}

/** It is meant as a JSON refusal, whether or not any host would take it. */
export function isRefusalReply(text: string): boolean {
  return text.includes("{") && (PROTOCOL.test(text) || INVENTED.test(text));
}

/** It is a reply whose decision only a run could tell. */
export function isUndecidedReply(text: string): boolean {
  return UNDECIDED.test(text);
}

/** Several prints as one text. A piece that ends inside a string is continued on the same line. */
export function joinPieces(pieces: readonly string[]): string {
  const endsInString = (text: string) => text.replace(/\\./g, "").split('"').length % 2 === 0;
  return pieces.reduce((text, piece) => text + (endsInString(text) ? "" : "\n") + piece);
}

/** A text as a run might print it. */
export function fillHoles(written: string, event: string): string {
  // A name that isn't written out is the one in the event.
  const text = written.replace(new RegExp(`(?<="${vocabulary.replyKeys.event}":\\s*)"?${HOLE}"?`), `"${event}"`);
  const quoted = text.replaceAll(HOLE, "x");
  // A hole where a JSON value should stand is filled by something that makes JSON.
  return text.includes("{")
    ? text.replace(new RegExp(`(?<=":\\s*)${HOLE}(?=\\s*[,}])`, "g"), '"x"').replaceAll(HOLE, "x")
    : quoted;
}
