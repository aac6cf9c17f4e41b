import type { Span, Token } from "./token.ts";

/** Walks the tokens of one level of brackets. */
export class Cursor {
  at = 0;
  readonly tokens: readonly Token[];

  constructor(tokens: readonly Token[] = []) {
    this.tokens = tokens;
  }

  get done(): boolean {
    return this.at >= this.tokens.length;
  }

  peek(ahead = 0): Token | undefined {
    return this.tokens[this.at + ahead];
  }

  next(): Token | undefined {
    return this.done ? undefined : this.tokens[this.at++];
  }

  /** The text of a name, symbol or group: nothing that a literal could imitate. */
  word(ahead = 0): string {
    const token = this.peek(ahead);
    return token && token.kind !== "regex" ? token.text : "";
  }

  take(word: string): Token | undefined {
    return this.word() === word ? this.next() : undefined;
  }

  /** Takes tokens until `stop` holds. */
  takeUntil(stop: (token: Token) => boolean): Token[] {
    const from = this.at;
    for (let token = this.peek(); token && !stop(token); token = this.peek()) this.at++;
    return this.tokens.slice(from, this.at);
  }

  /** From `first` to the last token that was taken. */
  since(first: Span): Span {
    return { start: first.start, end: Math.max(first.end, this.tokens[this.at - 1]?.end ?? 0) };
  }
}

/** Splits at a symbol, leaving out empty runs. */
export function splitAt(tokens: readonly Token[], symbol: string): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "symbol" && token.text === symbol) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}
