import type { Cursor } from "./cursor.ts";

const JOINS_TYPES = new Set(["|", "&", ".", "is", "keyof", "typeof", "readonly", "extends"]);
/** Type arguments are short. The bound keeps a run of comparisons from costing quadratic time. */
const MAX_TYPE_TOKENS = 40;

/** Passes over `<…>` if it holds only what types are made of. */
export function skipTypeArguments(cursor: Cursor): boolean {
  if (cursor.word() !== "<") return false;
  let open = 0;
  for (let ahead = 0; ahead < MAX_TYPE_TOKENS; ahead++) {
    const word = cursor.word(ahead);
    if (word === "<") open++;
    else if (word === ">") open--;
    else if (cursor.peek(ahead)?.kind === "symbol" && word !== "," && !JOINS_TYPES.has(word)) return false;
    if (open === 0) {
      cursor.at += ahead + 1;
      return true;
    }
  }
  return false;
}

/** Passes over one type. */
export function skipType(cursor: Cursor): void {
  for (let tokens = 0; tokens < MAX_TYPE_TOKENS; tokens++) {
    while (JOINS_TYPES.has(cursor.word())) cursor.next();
    const first = cursor.next();
    skipTypeArguments(cursor);
    while (cursor.word() === "[" && cursor.peek()?.indent === undefined) cursor.next();
    const isFunction = first?.text === "(" && cursor.take("=>");
    if (!isFunction && !JOINS_TYPES.has(cursor.word())) return;
  }
}

export function skipAnnotation(cursor: Cursor): void {
  if (cursor.word() === "?" && cursor.word(1) === ":") cursor.next();
  if (cursor.take(":")) skipType(cursor);
}
