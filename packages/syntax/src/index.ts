export { resolveEscapes } from "./escapes.ts";
export { parseJavaScript } from "./javascript.ts";
export { type JqToken, tokenizeJq } from "./jq.ts";
export { parseProgram } from "./parse.ts";
export {
  type Dialect,
  type Expression,
  type ExpressionOf,
  type Program,
  type Span,
  type Statement,
  type StatementOf,
  spanOf,
  splitAt,
} from "./tree.ts";
