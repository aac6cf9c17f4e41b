import { dirname } from "node:path";
import { all, any, type Condition, not, TRUE } from "../facts/branch.ts";
import type { Site } from "../facts/site.ts";
import {
  approximated,
  atomsOf,
  concatenate,
  elementsOf,
  type Field,
  influencedBy,
  type RecordAtom,
  soleText,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import type { Expression, ExpressionOf } from "../syntax/tree.ts";
import { bind } from "./bind.ts";
import { evaluateCall } from "./calls.ts";
import { compare, truth, truthOf } from "./comparisons.ts";
import type { Code } from "./context.ts";
import { defineFunction } from "./functions.ts";
import { joinPaths } from "./library-paths.ts";
import { isStdin } from "./library-streams.ts";
import { lookUp, withDefault } from "./members.ts";

export function evaluate(code: Code, node: Expression): Value {
  const { reader } = code;
  if (!reader.step()) return UNKNOWN;
  const site = code.unit.locate(node);
  switch (node.type) {
    case "string": {
      const value = concatenate(
        node.pieces.map((piece) => (typeof piece === "string" ? textValue(piece, site) : evaluate(code, piece))),
        site,
      );
      for (const { text } of atomsOf(value, "text")) reader.literal(text, site);
      return value;
    }
    case "regex":
      reader.facts.literals.push({ text: node.pattern, kind: "regex", site });
      return [{ kind: "text", text: node.pattern, site, regex: true }];
    case "scalar":
      return [{ kind: "scalar", value: node.value, site }];
    case "name":
      return readName(code, node.name);
    case "member": {
      const value = lookUp(
        code,
        evaluateObject(code, node.object),
        evaluateKey(code, node.key),
        code.unit.locate(node.key),
      );
      for (const atom of atomsOf(value, "function")) code.runtime.pending.add(atom);
      return value;
    }
    case "call":
      return evaluateCall(code, node);
    case "list":
      return [{ kind: "list", items: node.items.map((item) => evaluate(code, item)) }];
    case "record":
      return [evaluateRecord(code, node, site)];
    case "spread":
      return elementsOf(evaluate(code, node.operand));
    case "not":
      return truth(conditionOf(code, node));
    case "binary":
      return evaluateBinary(code, node, site);
    case "choice": {
      const condition = conditionOf(code, node.test);
      const yes = reader.when(condition, () => chosen(code, node.yes));
      const no = reader.when(not(condition), () => chosen(code, node.no));
      return atomsOf(yes, "input").length > 0 ? withDefault(code, yes, no) : union([yes, no]);
    }
    case "assign": {
      const value = evaluate(code, node.value);
      bind(code, node.target, value, node.declares);
      return value;
    }
    case "function":
      return [defineFunction(code, node)];
    case "comprehension":
      return reader.loop(() => evaluateComprehension({ ...code, scope: new Variables(code.scope) }, node));
    case "other":
      if (node.parts.length > 0) reader.unmodelled(site);
      return influencedBy(node.parts.map((part) => evaluate(code, part)));
  }
}

/** One arm of a choice, with the branch that picks it. */
function chosen(code: Code, node: Expression): Value {
  const moment = code.reader.now();
  return evaluate(code, node).map((atom) => (atom.kind === "scalar" && !atom.moment ? { ...atom, moment } : atom));
}

/** A plain key is a name, and no literal that a canary could be made from. */
export function evaluateKey(code: Code, node: Expression): Value {
  const [text, ...rest] = node.type === "string" ? node.pieces : [];
  return typeof text === "string" && rest.length === 0 ? textValue(text, code.unit.locate(node)) : evaluate(code, node);
}

/** What stands before a dot. */
export function evaluateObject(code: Code, node: Expression): Value {
  const { reader, runtime, scope, unit } = code;
  if (node.type === "name" && code.dialect === "python" && !scope.owner(node.name) && !runtime.dynamic)
    reader.facts.unboundNames.push({ name: node.name, ...reader.at(unit.locate(node)) });
  return evaluate(code, node);
}

function readName(code: Code, name: string): Value {
  const { file } = code.unit;
  const value = code.scope.get(name, code.reader.branch);
  for (const atom of atomsOf(value, "function")) if (value?.length === 1) code.runtime.pending.add(atom);
  if (value) return value;
  if (name === "__name__") return textValue(code.isEntry ? "__main__" : "module");
  if (name === "__file__" || name === "__filename") return file ? textValue(file) : UNKNOWN;
  if (name === "__dirname") return file ? textValue(dirname(file)) : UNKNOWN;
  return [{ kind: "library", name }];
}

/** What a loop over a value gives its variable. */
export function iterate(code: Code, value: Value, site: Site): Value {
  return isStdin(value) ? code.reader.readStdin(code.process, "stdin", site, true) : elementsOf(value);
}

export function conditionOf(code: Code, node: Expression): Condition {
  if (node.type === "not") return not(conditionOf(code, node.operand));
  if (node.type !== "binary" || (node.operator !== "&&" && node.operator !== "||")) {
    const isMainGuard = /^(__name__|require\.main) *===? */.test(code.unit.text.slice(node.start, node.start + 24));
    if (isMainGuard) return code.isEntry ? TRUE : not(TRUE);
    return truthOf(code, evaluate(code, node), code.unit.locate(node));
  }
  const left = conditionOf(code, node.left);
  const both = node.operator === "&&";
  return (both ? all : any)(
    left,
    code.reader.when(both ? left : not(left), () => conditionOf(code, node.right)),
  );
}

function evaluateBinary(code: Code, node: ExpressionOf<"binary">, site: Site): Value {
  const { operator } = node;
  const left = evaluate(code, node.left);
  if (operator === "&&" || operator === "||" || operator === "??") {
    const holds = truthOf(code, left, site);
    const right = code.reader.when(operator === "&&" ? holds : not(holds), () => evaluate(code, node.right));
    if (right.every((atom) => atom.kind === "truth"))
      return truth((operator === "&&" ? all : any)(holds, truthOf(code, right, site)));
    return operator === "&&"
      ? union([right, atomsOf(right, "input").length > 0 ? [] : [{ kind: "scalar", value: null }]])
      : withDefault(code, left, right);
  }
  const right = evaluate(code, node.right);
  const lists = atomsOf([...left, ...right], "list");
  if ((operator === "+" || operator === "|") && lists.length > 0)
    return [{ kind: "list", items: lists.flatMap(({ items }) => items) }];
  const isText = [...left, ...right].some((atom) => atom.kind === "text" || atom.kind === "input");
  if (operator === "+" && isText) return concatenate([left, right], site);
  if (operator === "/" && isText) return joinPaths([left, right]);
  if (operator === "%" && isText) return union([approximated(left), influencedBy([right])]);
  return compare(code, operator, left, right, site) ?? influencedBy([left, right]);
}

function evaluateRecord(code: Code, node: ExpressionOf<"record">, site: Site): RecordAtom {
  const record: RecordAtom = { kind: "record", fields: new Map<string, Field>(), site, open: false };
  for (const { key, value: written } of node.entries) {
    const name =
      key &&
      soleText(/^\w+$/.test(soleText(evaluateKey(code, key)) ?? "") ? evaluateKey(code, key) : evaluate(code, key));
    const value = evaluate(code, !key && written.type === "spread" ? written.operand : written);
    if (name !== undefined) record.fields.set(name, { value, site: code.unit.locate(written) });
    else {
      record.open = true;
      for (const { fields } of key ? [] : atomsOf(value, "record"))
        for (const [inner, field] of fields) record.fields.set(inner, field);
    }
  }
  code.reader.facts.records.push(record);
  return record;
}

function evaluateComprehension(code: Code, { item, clauses }: ExpressionOf<"comprehension">): Value {
  for (const { target, value } of clauses) {
    if (target) bind(code, target, iterate(code, evaluate(code, value), code.unit.locate(value)), true);
    else code.reader.assume(conditionOf(code, value));
  }
  return [{ kind: "list", items: [evaluate(code, item)] }];
}
