import { resolveEscapes } from "./escapes.ts";
import type { Dialect, Span, Token, Tokenized } from "./token.ts";

/** Brackets and templates that nest deeper than this are read as plain symbols and text. */
const MAX_NESTING = 64;

const NAME = /[A-Za-z_$\u00aa-\ufefe][\w$\u00aa-\ufefe]*/y;
const NUMBER = /\d\w*(?:\.\d\w*)?/y;
const SYMBOL = /===|!==|\.\.\.|\?\?=?|\|\|=?|&&=?|=>|->|\?\.(?!\d)|\+\+|\*\*|[-+*/%|&^=!<>:]=|[\s\S]/y;
const REGEX = /\/((?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,400}\]){1,2000})\/[a-z]*/y;
const PYTHON_QUOTE = /([rRbBfFuU]{0,2})("""|'''|"|')/y;
const JAVASCRIPT_QUOTE = /()(["'`])/y;
const BEFORE_REGEX = new Set(["return", "typeof", "case", "in", "of", "else", "void", "yield", "await", "throw"]);
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

class Tokenizer {
  readonly comments: Span[] = [];
  fault: Tokenized["fault"];
  private at = 0;
  /** Brackets past the limit were not paired, so their closers show no fault. */
  private isTooDeep = false;
  private lineStart: number | undefined = 0;
  private readonly text: string;
  private readonly dialect: Dialect;

  constructor(text: string, dialect: Dialect) {
    this.text = text;
    this.dialect = dialect;
  }

  /** Reads up to `closer`, which it leaves unread, or else up to `limit`. */
  sequence(limit: number, depth: number, closer?: string): Token[] {
    const tokens: Token[] = [];
    while (this.skipBlanks(limit) && this.text[this.at] !== closer) {
      const indent = this.lineStart === undefined ? undefined : this.at - this.lineStart;
      this.lineStart = undefined;
      const token = this.token(limit, depth, tokens.at(-1));
      if (indent !== undefined) token.indent = indent;
      tokens.push(token);
    }
    return tokens;
  }

  private skipBlanks(limit: number): boolean {
    const { text } = this;
    const python = this.dialect === "python";
    while (this.at < limit) {
      const char = text.charAt(this.at);
      if (char === "\n") this.lineStart = ++this.at;
      else if (char <= " " || char === "\ufeff") this.at++;
      else if (char === "\\" && python) this.at = Math.min(limit, this.at + (text[this.at + 1] === "\r" ? 3 : 2));
      else if (char === "#" && (python || this.at === 0)) this.comment("\n", 0, limit);
      else if (!python && text.startsWith("//", this.at)) this.comment("\n", 0, limit);
      else if (!python && text.startsWith("/*", this.at)) this.comment("*/", 2, limit);
      else return true;
    }
    return false;
  }

  private comment(terminator: string, included: number, limit: number): void {
    const start = this.at;
    this.at += included;
    while (this.at < limit && !this.text.startsWith(terminator, this.at)) this.at++;
    this.at = Math.min(limit, this.at + included);
    this.comments.push({ start, end: this.at });
  }

  private match(pattern: RegExp, limit: number): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (!found) return undefined;
    this.at = Math.min(limit, pattern.lastIndex);
    return found;
  }

  private token(limit: number, depth: number, previous: Token | undefined): Token {
    const start = this.at;
    const char = this.text.charAt(start);
    const made = (kind: Token["kind"], text = ""): Token => ({ kind, text, start, end: this.at });

    const closer = CLOSERS[char];
    if (closer && depth < MAX_NESTING) {
      this.at++;
      const children = this.enclosed(limit, depth, closer);
      return { ...made("group", char), children };
    }
    const quote = this.match(this.dialect === "python" ? PYTHON_QUOTE : JAVASCRIPT_QUOTE, limit);
    if (quote) {
      const pieces = this.string(quote[1]?.toLowerCase() ?? "", quote[2] ?? "", limit, depth);
      return { ...made("string"), pieces };
    }
    const name = this.match(NAME, limit);
    if (name) return made("name", name[0]);
    const number = this.match(NUMBER, limit);
    if (number) return made("number", number[0]);
    const regex = char === "/" && this.dialect === "javascript" && opensRegex(previous) && this.match(REGEX, limit);
    if (regex) return made("regex", regex[1]);
    if (closer) this.isTooDeep = true;
    if (")]}".includes(char) && !this.isTooDeep) this.fault ??= { offset: start, cause: `\`${char}\` closes nothing` };
    return made("symbol", this.match(SYMBOL, limit)?.[0]);
  }

  private enclosed(limit: number, depth: number, closer: string): Token[] {
    const offset = this.at - 1;
    const children = this.sequence(limit, depth + 1, closer);
    if (this.at < limit) this.at++;
    else this.fault ??= { offset, cause: `\`${this.text[offset]}\` is never closed` };
    this.lineStart = undefined;
    return children;
  }

  private string(prefix: string, quote: string, limit: number, depth: number): Array<string | Token[]> {
    const { text } = this;
    const offset = this.at - 1;
    const opener = depth >= MAX_NESTING ? undefined : quote === "`" ? "${" : prefix.includes("f") ? "{" : undefined;
    const multiline = quote.length === 3 || quote === "`";
    const pieces: Array<string | Token[]> = [];
    let from = this.at;
    const flush = () => {
      const written = text.slice(from, this.at);
      const plain = opener === "{" ? written.replaceAll("{{", "{").replaceAll("}}", "}") : written;
      pieces.push(prefix.includes("r") ? plain : resolveEscapes(plain, this.dialect));
    };

    while (this.at < limit && !text.startsWith(quote, this.at) && (multiline || text[this.at] !== "\n")) {
      if (opener && text.startsWith(opener, this.at) && !text.startsWith("{{", this.at)) {
        flush();
        this.at += opener.length;
        pieces.push(opener === "{" ? this.replacementField(limit, depth) : this.enclosed(limit, depth, "}"));
        from = this.at;
      } else this.at = Math.min(limit, this.at + this.width(opener === "{"));
    }
    flush();
    if (this.at < limit && text[this.at] !== "\n") this.at = Math.min(limit, this.at + quote.length);
    else this.fault ??= { offset, cause: "a string is never closed" };
    return pieces;
  }

  /** How many characters of a string belong together here. */
  private width(formatted: boolean): number {
    const pair = this.text.slice(this.at, this.at + 2);
    if (formatted && pair === "{{") return 2;
    if (pair[0] !== "\\" || (formatted && pair === "\\{")) return 1;
    return this.text.startsWith("\\\r\n", this.at) ? 3 : 2;
  }

  /** An f-string's `{…}`. Its format may hold a lone quote or `#`, so faults in it don't count. */
  private replacementField(limit: number, depth: number): Token[] {
    let end = this.at;
    for (let open = 1; end < limit; end++) {
      if (this.text[end] === "{") open++;
      else if (this.text[end] === "}" && --open === 0) break;
    }
    const { fault } = this;
    const tokens = this.sequence(end, depth + 1);
    this.fault = fault;
    this.lineStart = undefined;
    this.at = Math.min(limit, end + 1);
    return tokens;
  }
}

function opensRegex(previous: Token | undefined): boolean {
  if (!previous) return true;
  if (previous.kind === "name") return BEFORE_REGEX.has(previous.text);
  return previous.kind === "symbol" ? previous.text !== "++" : previous.kind === "group" && previous.text === "{";
}

/** Splits Python, JavaScript or TypeScript into a tree of tokens. It takes any text, and never throws. */
export function tokenize(text: string, dialect: Dialect): Tokenized {
  const tokenizer = new Tokenizer(text, dialect);
  const tokens = tokenizer.sequence(text.length, 0);
  return { tokens, comments: tokenizer.comments, fault: tokenizer.fault };
}
