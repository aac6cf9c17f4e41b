export type Dialect = "python" | "javascript";

export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  /** A `group` is a pair of brackets with what lies between them. */
  kind: "name" | "number" | "string" | "regex" | "symbol" | "group";
  /** The token as written; for a group, its opening bracket; for a regex, its pattern; for a string, nothing. */
  text: string;
  /** Its column, if it is the first token of a line. */
  indent?: number;
  children?: Token[];
  /** A string's resolved text, and the tokens of each expression in it. */
  pieces?: Array<string | Token[]>;
}

export interface Tokenized {
  tokens: Token[];
  comments: Span[];
  /** The first string or bracket that is never closed, or closes nothing. */
  fault?: { offset: number; cause: string };
}
