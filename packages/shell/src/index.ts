export type * as Syntax from "unbash";
export { analyse } from "./analyse.ts";
export { type OptionSyntax, type ParsedOptions, readOptions } from "./commands/options.ts";
export type * from "./model.ts";
export { type Outline, outline, type SimpleCommand } from "./outline.ts";
export { quote } from "./quote.ts";
export { staticValue } from "./syntax/expand.ts";
export { type ParseResult, parse, type SyntaxFault } from "./syntax/parse.ts";
export { type Visitor, walk } from "./syntax/walk.ts";
