import { MAYBE, type Test } from "../facts/branch.ts";
import type { Exit } from "../facts/facts.ts";
import type { Reader } from "../facts/reader.ts";
import { embeddedUnit, type Unit } from "../facts/site.ts";
import {
  approximated,
  concatenate,
  elementsOf,
  type Field,
  influencedBy,
  mapTexts,
  type RecordAtom,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import { Cursor, splitAt } from "../syntax/cursor.ts";
import type { Token } from "../syntax/token.ts";

const RELATIONS: Record<string, [Test["relation"], before?: string, after?: string]> = {
  test: ["regex"],
  match: ["regex"],
  scan: ["regex"],
  capture: ["regex"],
  contains: ["contains"],
  index: ["contains"],
  IN: ["equals"],
  startswith: ["glob", "", "*"],
  endswith: ["glob", "*", ""],
};
const KEEPS_INPUT = new Set([
  "select",
  "input",
  "inputs",
  "fromjson",
  "tojson",
  "tostring",
  "strings",
  "objects",
  "values",
  "first",
]);
const KEEPS_EMPTY = new Set(["ascii_downcase", "ascii_upcase", "ltrimstr", "rtrimstr", "trim", "split", "gsub", "sub"]);
const PURE = new Set(["length", "type", "not", "any", "all", "has", "keys", "join", "<", ">", "<=", ">="]);
const SEPARATORS = new Set([",", "/", "and", "or", "?", "try", "catch", "empty", ";"]);
const SCALARS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

/** Follows a jq filter. Its strings, comments and brackets are Python's, so Python's tokens serve. */
export class JqFilter {
  /** It may print nothing. */
  selective = false;
  readonly exits: Exit[] = [];
  private readonly reader: Reader;
  private readonly unit: Unit;
  private readonly variables: Map<string, Value>;

  constructor(reader: Reader, unit: Unit, variables: Map<string, Value>) {
    this.reader = reader;
    this.unit = unit;
    this.variables = variables;
  }

  apply(input: Value): Value {
    const { tokens } = this.reader.around.files.program(this.unit.text, "python");
    return this.pipe(tokens, input);
  }

  private pipe(tokens: readonly Token[] = [], input: Value): Value {
    return splitAt(groupConditionals(new Cursor(tokens)), "|").reduce((value, stage) => {
      const binding = stage.findIndex((token) => token.text === "as");
      if (binding < 0) return this.stage(new Cursor(stage), value);
      this.variables.set(stage[binding + 1]?.text ?? "", this.stage(new Cursor(stage.slice(0, binding)), value));
      return value;
    }, input);
  }

  private stage(cursor: Cursor, input: Value): Value {
    const results: Value[] = [];
    for (let token = cursor.peek(); token; token = cursor.peek()) {
      const word = cursor.word();
      const site = this.unit.locate(token);
      if (SEPARATORS.has(word)) cursor.next();
      else if (cursor.take("+")) results.push(concatenate([results.pop() ?? UNKNOWN, this.term(cursor, input)], site));
      else if (cursor.take("==") || cursor.take("!=")) {
        this.reader.test({
          subject: results.pop() ?? UNKNOWN,
          relation: "equals",
          patterns: this.term(cursor, input),
          site,
          tool: "jq",
        });
        results.push(UNKNOWN);
      } else results.push(this.term(cursor, input));
    }
    return union(results);
  }

  private term(cursor: Cursor, input: Value): Value {
    // `..` goes to every depth.
    const recurses = cursor.word() === "." && cursor.peek(1)?.text === ".";
    let value = recurses ? influencedBy([input]) : cursor.word() === "." ? input : this.primary(cursor, input);
    for (let token = cursor.peek(); token && [".", "?.", "["].includes(cursor.word()); token = cursor.peek()) {
      cursor.next();
      const key = token.text === "[" ? token.children?.[0] : cursor.peek();
      const isKey = key && (key.kind === "string" || (key.kind === "name" && key.start === token.end));
      if (isKey && token.text !== "[") cursor.next();
      if (isKey) value = this.member(value, key);
      else if (token.text === "[") value = elementsOf(value);
    }
    return value;
  }

  private member(value: Value, key: Token): Value {
    const name = key.text || String(key.pieces?.[0]);
    const site = this.unit.locate(key);
    return value.flatMap((atom): Value => {
      if (atom.kind === "input") return [this.reader.field(atom, name, site)];
      if (atom.kind === "library") return this.reader.environment(name, site);
      return atom.kind === "data" ? [atom] : (atom.kind === "record" && atom.fields.get(name)?.value) || UNKNOWN;
    });
  }

  private primary(cursor: Cursor, input: Value): Value {
    const token = cursor.next();
    if (!token) return UNKNOWN;
    const { kind, text, children } = token;
    const site = this.unit.locate(token);
    if (kind === "string") return this.string(token, input);
    if (kind === "number") return [{ kind: "scalar", value: Number(text), site }];
    if (text === "(") return this.pipe(children, input);
    if (text === "[") return [{ kind: "list", items: [this.pipe(children, input)] }];
    if (text === "{") return [this.record(token, input)];
    if (text === "if") return this.conditional(children ?? [], input);
    if (text === "env" || text === "$ENV") return [{ kind: "library", name: "env" }];
    if (text.startsWith("$")) return this.variables.get(text) ?? UNKNOWN;
    const scalar = SCALARS.get(text);
    if (scalar !== undefined) return [{ kind: "scalar", value: scalar, site }];

    const [first = []] = splitAt(cursor.take("(")?.children ?? [], ";");
    const argument = first.length > 0 ? this.pipe(first, input) : [];
    const [relation, before = "", after = ""] = (Object.hasOwn(RELATIONS, text) && RELATIONS[text]) || [];
    if (relation)
      this.reader.test({
        subject: input,
        relation,
        patterns: mapTexts(argument, (inner) => before + inner + after),
        site,
        tool: "jq",
      });
    if (text === "select") this.selective = true;
    if (text === "halt_error" || text === "error") {
      this.reader.when(MAYBE, () => {
        this.reader.write("stderr", text === "error" ? argument : input, site);
        this.exits.push(
          ...(text === "halt_error" && first[0]
            ? this.reader.statuses(argument, this.unit.locate(first[0]))
            : [this.reader.status(5, { ...site, exact: false })]),
        );
      });
      return [];
    }
    if (KEEPS_INPUT.has(text)) return input;
    if (KEEPS_EMPTY.has(text)) return approximated(input);
    if (!relation && !PURE.has(text)) this.reader.unmodelled(site);
    return influencedBy([input]);
  }

  private string(token: Token, input: Value): Value {
    const site = this.unit.locate(token);
    const pieces = String(token.pieces?.[0]).split(/\\\(((?:[^()]|\([^()]*\))*)\)/);
    if (pieces.length === 1) this.reader.literal(pieces[0] ?? "", site);
    return concatenate(
      pieces.map((piece, index) =>
        index % 2 === 0
          ? textValue(piece, site)
          : new JqFilter(this.reader, embeddedUnit(piece, site), this.variables).apply(input),
      ),
      site,
    );
  }

  private conditional(tokens: readonly Token[], input: Value): Value {
    this.selective = true;
    const cursor = new Cursor(tokens);
    const results: Value[] = [];
    for (let keyword = "if"; !cursor.done; keyword = cursor.next()?.text ?? "") {
      const value = this.pipe(
        cursor.takeUntil((token) => /^(then|elif|else)$/.test(token.text)),
        input,
      );
      if (keyword === "then" || keyword === "else") results.push(value);
    }
    return union(results);
  }

  private record(group: Token, input: Value): RecordAtom {
    const fields = new Map<string, Field>();
    for (const [key, , first, ...rest] of splitAt(group.children ?? [], ",")) {
      if (!key) continue;
      const name = key.kind === "string" ? String(key.pieces?.[0]) : key.text;
      const shorthand = () => this.variables.get(name) ?? this.member(input, key);
      const site = first && this.unit.locate({ start: first.start, end: (rest.at(-1) ?? first).end });
      fields.set(name.replace("$", ""), { value: first ? this.pipe([first, ...rest], input) : shorthand(), site });
    }
    const record: RecordAtom = { kind: "record", fields, site: this.unit.locate(group), open: false };
    this.reader.facts.records.push(record);
    return record;
  }
}

/** Makes each `if … end` one token, like a pair of brackets. */
function groupConditionals(cursor: Cursor): Token[] {
  const levels: Token[][] = [[]];
  for (let token = cursor.next(); token; token = cursor.next()) {
    const isKeyword = token.kind === "name" && cursor.peek(-2)?.end !== token.start;
    if (isKeyword && token.text === "end" && levels.length > 1) levels.pop();
    else if (token.kind === "name" && token.text === "if" && levels.length < 32) {
      const children: Token[] = [];
      levels.at(-1)?.push({ ...token, kind: "group", children });
      levels.push(children);
    } else levels.at(-1)?.push(token);
  }
  return levels[0] ?? [];
}
