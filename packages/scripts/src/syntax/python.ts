import { Cursor, splitAt } from "./cursor.ts";
import { parseAll } from "./expressions.ts";
import { parseParameters, parseTuple, python } from "./python-expressions.ts";
import type { Span, Token } from "./token.ts";
import { chainArms, type Expression, type Statement, spanOf, statementOf } from "./tree.ts";

/** A logical line, with the lines that are indented below it. */
interface Line extends Span {
  keyword: string;
  /** What follows the keyword of a compound statement, or else the whole line. */
  tokens: Token[];
  block: Line[];
}

const COMPOUND = new Set("if elif else for while try except finally with def class match case".split(" "));
const isColon = (token: Token) => token.kind === "symbol" && token.text === ":";

export function parsePython(tokens: readonly Token[]): Statement[] {
  return parseBlock(readBlock(new Cursor(tokens), -1));
}

function readBlock(cursor: Cursor, outerIndent: number): Line[] {
  const lines: Line[] = [];
  for (let first = cursor.peek(); first && (first.indent ?? 0) > outerIndent; first = cursor.peek()) {
    const head = first;
    const tokens = cursor.takeUntil((token) => token !== head && token.indent !== undefined);
    if (head.text === "async") tokens.shift();
    const keyword = tokens[0]?.text ?? "";
    const colon = tokens.findIndex(isColon);
    const softKeyword = (keyword === "match" || keyword === "case") && colon < 2;
    if (!COMPOUND.has(keyword) || colon < 0 || softKeyword) {
      lines.push(...simpleLines(tokens));
      continue;
    }
    const span = spanOf(head, tokens[colon]);
    const inline = simpleLines(tokens.slice(colon + 1));
    const block = inline.length > 0 ? inline : readBlock(cursor, head.indent ?? 0);
    lines.push({ keyword, tokens: tokens.slice(1, colon), block, ...span });
  }
  return lines;
}

function simpleLines(tokens: Token[]): Line[] {
  return splitAt(tokens, ";").map((run) => ({
    keyword: "",
    tokens: run,
    block: [],
    start: run[0]?.start ?? 0,
    end: run.at(-1)?.end ?? 0,
  }));
}

function parseBlock(lines: Line[]): Statement[] {
  const queue = lines.toReversed();
  const statements: Statement[] = [];
  for (let line = queue.pop(); line; line = queue.pop()) statements.push(...parseStatement(line, queue));
  return statements;
}

/** `queue` holds the lines that follow, the next one last. */
function parseStatement(line: Line, queue: Line[]): Statement[] {
  const { keyword, tokens } = line;
  if (!keyword) return parseSimple(line);
  const span = spanOf(line);
  const follower = (word: string) => (queue.at(-1)?.keyword === word ? queue.pop() : undefined);
  const blockOf = (word: string) => parseBlock(follower(word)?.block ?? []);
  if (keyword === "match") return chainArms(parseTuple(tokens), line.block.map(parseArm));

  const body = parseBlock(line.block);
  const name = tokens[0]?.text ?? "";
  switch (keyword) {
    case "if":
    case "elif": {
      const next = follower("elif");
      const no = next ? parseStatement(next, queue) : blockOf("else");
      return [{ type: "if", test: parseTuple(tokens), yes: body, no, ...span }];
    }
    case "for": {
      const at = tokens.findIndex((token) => token.text === "in");
      return [
        {
          type: "loop",
          target: parseTuple(tokens.slice(0, at)),
          over: parseTuple(tokens.slice(at + 1)),
          body,
          ...span,
        },
      ];
    }
    case "try": {
      const handlers = [];
      for (let next = follower("except"); next; next = follower("except")) {
        const catches = next.tokens.flatMap((token) => token.children ?? token).map((token) => token.text);
        handlers.push({ catches, body: parseBlock(next.block), ...spanOf(next) });
      }
      const otherwise = blockOf("else");
      return [{ type: "try", body, handlers, last: blockOf("finally"), ...span }, ...otherwise];
    }
    case "with":
      return [...splitAt(tokens, ",").map(parseWithItem), ...body];
    case "def": {
      const parameters = parseParameters(tokens.find((token) => token.text === "(")?.children);
      return [{ type: "define", name, value: { type: "function", name, parameters, body, ...span }, ...span }];
    }
    case "class":
      return [{ type: "class", name, body, ...span }];
    default:
      return [{ type: "loop", over: parseTuple(tokens), body, ...span }];
  }
}

function parseArm(line: Line): { labels: Expression[]; body: Statement[] } {
  const labels = line.tokens[0]?.text === "_" ? [] : splitAt(line.tokens, "|").map(parseTuple);
  return { labels, body: parseBlock(line.block) };
}

function parseWithItem(tokens: Token[]): Statement {
  const at = tokens.findIndex((token) => token.text === "as");
  return at < 0 ? statementOf(parseTuple(tokens)) : assignment(tokens.slice(at + 1), tokens.slice(0, at));
}

function assignment(left: Token[], right: Token[]): Statement {
  const target = parseTuple(splitAt(left, ":")[0] ?? []);
  const value = parseTuple(right);
  return statementOf({ type: "assign", target, value, declares: true, ...spanOf(target, value) });
}

function parseSimple(line: Line): Statement[] {
  const { tokens } = line;
  const span = spanOf(line);
  const rest = tokens.slice(1);
  switch (tokens[0]?.text) {
    case "pass":
    case "@":
      return [];
    case "break":
    case "continue":
      return [{ type: "jump", ...span }];
    case "return":
      return [{ type: "return", value: rest.length > 0 ? parseTuple(rest) : undefined, ...span }];
    case "raise":
      return [{ type: "throw", value: parseAll(rest, python)[0], ...span }];
    case "assert": {
      const [test, value] = parseAll(rest, python);
      return test ? [{ type: "if", test, yes: [], no: [{ type: "throw", value, ...span }], ...span }] : [];
    }
    case "global":
    case "nonlocal":
      return [{ type: "global", names: rest.map((token) => token.text), ...span }];
    case "import":
      return splitAt(rest, ",").map((run) => {
        const { name, alias } = aliased(run);
        return { type: "import", module: name, bindings: [{ local: alias ?? name }], ...span };
      });
    case "from": {
      const at = rest.findIndex((token) => token.text === "import");
      const names = splitAt(rest[at + 1]?.children ?? rest.slice(at + 1), ",").map(aliased);
      const bindings = names.map(({ name, alias }) => ({ local: alias ?? name, member: name }));
      return [{ type: "import", module: aliased(rest.slice(0, at)).name, bindings, ...span }];
    }
    default: {
      const [left, ...others] = splitAt(tokens, "=");
      const right = others.at(-1);
      return [left && right ? assignment(left, right) : statementOf(parseTuple(tokens))];
    }
  }
}

function aliased(tokens: Token[]): { name: string; alias?: string } {
  const words = tokens.map((token) => token.text);
  const at = words.indexOf("as");
  return at < 0 ? { name: words.join("") } : { name: words.slice(0, at).join(""), alias: words[at + 1] };
}
