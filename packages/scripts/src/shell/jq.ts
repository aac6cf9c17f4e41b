import { type JqToken, resolveEscapes, splitAt, tokenizeJq } from "@canarygate/syntax";
import { MAYBE, type Test } from "../facts/branch.ts";
import { underKey } from "../facts/data.ts";
import type { Exit } from "../facts/facts.ts";
import { approximated, concatenate, elementsOf, influencedBy, mapTexts } from "../facts/operations.ts";
import { escapeGlob } from "../facts/patterns.ts";
import type { Reader } from "../facts/reader.ts";
import { embeddedUnit, type Site, type Unit } from "../facts/site.ts";
import {
  type Field,
  libraryNamed,
  type RecordAtom,
  textsOf,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";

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
const KEEPS_INPUT = new Set("select input inputs fromjson tojson tostring strings objects values first".split(" "));
const KEEPS_EMPTY = new Set(["ascii_downcase", "ascii_upcase", "ltrimstr", "rtrimstr", "trim", "split", "gsub", "sub"]);
const PURE = new Set(["length", "type", "not", "any", "all", "has", "keys", "join", "<", ">", "<=", ">="]);
const SEPARATORS = new Set([",", "//", "and", "or", "?", "try", "catch", "empty", ";"]);
const SCALARS = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);

/** Follows a jq filter. */
export class JqFilter {
  /** It may print nothing. */
  selective = false;
  readonly exits: Exit[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly unit: Unit,
    private readonly variables: Map<string, Value>,
  ) {}

  apply(input: Value): Value {
    return this.pipe(tokenizeJq(this.unit.text), input);
  }

  private pipe(tokens: readonly JqToken[], input: Value): Value {
    return splitAt(tokens, "|").reduce((value, stage) => {
      const binding = stage.findIndex(({ name }) => name === "as");
      if (binding < 0) return this.stage(stage.reverse(), value);
      this.variables.set(stage[binding + 1]?.name ?? "", this.stage(stage.slice(0, binding).reverse(), value));
      return value;
    }, input);
  }

  /** `rest` holds the tokens that are still to be read, with the next one last. */
  private stage(rest: JqToken[], input: Value): Value {
    const results: Value[] = [];
    for (let token = rest.at(-1); token; token = rest.at(-1)) {
      const { name } = token;
      const site = this.unit.locate(token);
      if (!SEPARATORS.has(name) && !/^(\+|[=!]=)$/.test(name)) results.push(this.term(rest, input));
      else rest.pop();
      if (name === "+") results.push(this.sum([results.pop() ?? UNKNOWN, this.term(rest, input)], site));
      if (name === "==" || name === "!=") {
        this.reader.test({
          subject: results.pop() ?? UNKNOWN,
          relation: "equals",
          patterns: this.term(rest, input),
          site,
          tool: "jq",
        });
        results.push(UNKNOWN);
      }
    }
    return union(results);
  }

  /** `+` also merges objects and adds numbers, which isn't worked out. */
  private sum(sides: Value[], site: Site): Value {
    const joinsText = sides.some((side) => textsOf(side).length > 0);
    return joinsText ? concatenate(sides, site) : influencedBy(sides);
  }

  private term(rest: JqToken[], input: Value): Value {
    const isPath = rest.at(-1)?.name === ".";
    // `..` goes to every depth.
    let value = !isPath ? this.primary(rest, input) : rest.at(-2)?.name === "." ? influencedBy([input]) : input;
    for (let token = rest.at(-1); token && /^[.?[]$/.test(token.name); token = rest.at(-1)) {
      rest.pop();
      const key = token.name === "[" ? token.children[0] : token.name === "." ? rest.at(-1) : undefined;
      const isKey =
        key && (key.kind === "string" || (key.kind === "word" && token.name === "." && key.start === token.end));
      if (isKey && token.name === ".") rest.pop();
      if (isKey) value = this.member(value, key);
      else if (token.name === "[") value = elementsOf(value);
    }
    return value;
  }

  private member(value: Value, key: JqToken): Value {
    const name = key.name.replaceAll('"', "");
    const site = this.unit.locate(key);
    return value.flatMap((atom): Value => {
      if (atom.kind === "input") return [this.reader.field(atom, name, site)];
      if (atom.kind === "library") return this.reader.environment(name, site);
      return atom.kind === "data"
        ? [underKey(atom, name)]
        : (atom.kind === "record" && atom.fields.get(name)?.value) || UNKNOWN;
    });
  }

  private primary(rest: JqToken[], input: Value): Value {
    const token = rest.pop();
    if (!token) return UNKNOWN;
    const { kind, name, children } = token;
    const site = this.unit.locate(token);
    const scalar = kind === "number" ? Number(name) : SCALARS.get(name);
    if (scalar !== undefined) return [{ kind: "scalar", value: scalar, site }];
    if (kind === "string") return this.string(token, input);
    if (name === "(") return this.pipe(children, input);
    if (name === "[") return [{ kind: "list", items: [this.pipe(children, input)] }];
    if (name === "{") return [this.record(token, input)];
    if (name === "if") return this.conditional(children, input);
    if (name === "env" || name === "$ENV") return libraryNamed("env");
    if (name.startsWith("$")) return this.variables.get(name) ?? UNKNOWN;
    return this.builtin(token, splitAt(rest.at(-1)?.name === "(" ? (rest.pop()?.children ?? []) : [], ";"), input);
  }

  private builtin(token: JqToken, [first = [], second]: JqToken[][], input: Value): Value {
    const { reader } = this;
    const { name } = token;
    const site = this.unit.locate(token);
    const argument = first.length > 0 ? this.pipe(first, input) : [];
    const [relation, before = "", after = ""] = (Object.hasOwn(RELATIONS, name) && RELATIONS[name]) || [];
    if (relation) {
      const patterns = mapTexts(argument, (text) => before + (relation === "glob" ? escapeGlob(text) : text) + after);
      reader.test({
        subject: input,
        relation,
        patterns,
        site,
        tool: "jq",
        ignoresCase: second?.[0]?.name.includes("i"),
      });
    }
    if (name === "select") this.selective = true;
    if (name === "halt_error" || name === "error") {
      reader.when(MAYBE, () => {
        reader.write("stderr", name === "error" ? argument : input, site);
        const code = name === "halt_error" && first[0];
        this.exits.push(
          ...(code ? reader.statuses(argument, this.unit.locate(code)) : [reader.status(5, { ...site, exact: false })]),
        );
      });
      return [];
    }
    if (KEEPS_INPUT.has(name) && (first.length === 0 || name === "select")) return input;
    if (KEEPS_EMPTY.has(name)) return approximated(input);
    if (!relation && !PURE.has(name)) reader.unmodelled(site);
    return influencedBy([input]);
  }

  private string(token: JqToken, input: Value): Value {
    const site = this.unit.locate(token);
    const pieces = token.name.slice(1, -1).split(/(?<=(?<!\\)(?:\\\\)*)\\\(((?:[^()]|\([^()]*\))*)\)/);
    if (pieces.length === 1) this.reader.literal(resolveEscapes(pieces[0] ?? ""), site);
    const values = pieces.map((piece, index) =>
      index % 2 === 0
        ? textValue(resolveEscapes(piece), site)
        : new JqFilter(this.reader, embeddedUnit(piece, site), this.variables).apply(input),
    );
    return concatenate(values, site);
  }

  private conditional(tokens: readonly JqToken[], input: Value): Value {
    this.selective = true;
    const arms = splitAt(tokens, "elif").flatMap((arm) => {
      const [test = [], ...results] = splitAt(arm, "then");
      this.pipe(test, input);
      return splitAt(results.flat(), "else").map((result) => this.pipe(result, input));
    });
    return union(arms);
  }

  private record(group: JqToken, input: Value): RecordAtom {
    const fields = new Map<string, Field>();
    for (const [key, , first, ...rest] of splitAt(group.children, ",")) {
      if (!key) continue;
      if (key.kind === "group") this.reader.unmodelled(this.unit.locate(key));
      const site = first && this.unit.locate({ start: first.start, end: (rest.at(-1) ?? first).end });
      const value = first
        ? this.pipe([first, ...rest], input)
        : (this.variables.get(key.name) ?? this.member(input, key));
      fields.set(key.name.replace(/["$]/g, ""), { value, site });
    }
    return this.reader.record(fields, this.unit.locate(group));
  }
}
