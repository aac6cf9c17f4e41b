import { dirname } from "node:path";
import type { Expression, ExpressionOf } from "@canarygate/syntax";
import { all, any, type Condition, MAYBE, not } from "../facts/branch.ts";
import { approximated, concatenate, elementsOf, influencedBy } from "../facts/operations.ts";
import type { Site } from "../facts/site.ts";
import {
  atomsOf,
  libraryNamed,
  type RecordAtom,
  soleText,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../facts/value.ts";
import { chosenAt, Variables } from "../facts/variables.ts";
import { bind } from "./bind.ts";
import { evaluateCall } from "./calls.ts";
import { compare, truth, truthOf } from "./comparisons.ts";
import type { Code } from "./context.ts";
import { awaited, defineClass, defineFunction } from "./functions.ts";
import { joinPaths } from "./library-paths.ts";
import { isStdin } from "./library-streams.ts";
import { lookUp, withDefault } from "./members.ts";

export function evaluate(code: Code, node: Expression): Value {
  if (!code.reader.step(code.unit, node.start)) return UNKNOWN;
  const value = valueOfNode(code, node);
  // Each further possibility of a value takes about as long to handle as a step.
  code.reader.work += Math.max(0, value.length - 1);
  return value;
}

function valueOfNode(code: Code, node: Expression): Value {
  const { reader } = code;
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
      return [{ kind: "text", text: node.pattern, site, regex: true, ignoresCase: node.ignoresCase }];
    case "scalar":
      return [{ kind: "scalar", value: node.value, site }];
    case "name":
      return readName(code, node.name, site);
    case "member": {
      const value = lookUp(code, evaluate(code, node.object), evaluateKey(code, node.key), code.unit.locate(node.key));
      for (const atom of atomsOf(value, "function")) code.runtime.pending.add(atom);
      return value;
    }
    case "call":
      return evaluateCall(code, node);
    case "list":
      return [{ kind: "list", items: node.items.map((item) => evaluate(code, item)) }];
    case "record":
      return [evaluateRecord(code, node, site)];
    case "class":
      return defineClass(code, evaluateRecord(code, node, site));
    case "await":
      return awaited(evaluate(code, node.operand));
    case "spread":
      return elementsOf(evaluate(code, node.operand));
    case "not":
      return truth(conditionOf(code, node));
    case "binary":
      return evaluateBinary(code, node, site);
    case "choice": {
      const condition = conditionOf(code, node.test);
      const yes = reader.when(condition, () => chosenAt(evaluate(code, node.yes), reader.now()));
      const no = reader.when(not(condition), () => chosenAt(evaluate(code, node.no), reader.now()));
      return atomsOf(yes, "input").length > 0 ? withDefault(yes, no) : union([yes, no]);
    }
    case "assign": {
      const value = isExport(code, node.target) ? evaluateExport(code, node.value) : evaluate(code, node.value);
      bind(code, node.target, value, node.declares);
      return value;
    }
    case "function":
      return [defineFunction(code, node)];
    case "comprehension":
      return reader.when(MAYBE, () => evaluateComprehension({ ...code, scope: new Variables(code.scope) }, node));
    default:
      if (node.type === "unmodelled") reader.unmodelled(site);
      return influencedBy(node.parts.map((part) => evaluate(code, part)));
  }
}

function isExport({ isEntry, dialect, unit }: Code, { start, end }: Expression): boolean {
  return !isEntry && dialect === "javascript" && /^(?:module\.)?exports\b/.test(unit.text.slice(start, end));
}

/** To export a function is not to hand it to code that will call it: a shared module has many that this hook never uses. */
function evaluateExport(code: Code, node: Expression): Value {
  if (node.type === "record") return [evaluateRecord(code, node, code.unit.locate(node), evaluateExport)];
  // Anything but a name may start a function, as `exports.done = input.on("end", check)` does.
  if (node.type !== "name" && node.type !== "member") return evaluate(code, node);
  const { pending } = code.runtime;
  const before = new Set(pending);
  const value = evaluate(code, node);
  for (const atom of atomsOf(value, "function")) if (!before.has(atom)) pending.delete(atom);
  return value;
}

/** A plain key is a name, and no literal that a canary could be made from. */
export function evaluateKey(code: Code, node: Expression): Value {
  const [text, ...rest] = node.type === "string" ? node.pieces : [];
  return typeof text === "string" && rest.length === 0 ? textValue(text, code.unit.locate(node)) : evaluate(code, node);
}

function readName(code: Code, name: string, site: Site): Value {
  const { file } = code.unit;
  const value = code.scope.get(name, code.reader.branch);
  for (const atom of atomsOf(value, "function")) if (value?.length === 1) code.runtime.pending.add(atom);
  if (value) return value;
  if (name === "__name__") return textValue(code.isEntry ? "__main__" : "module");
  if (name === "__file__" || name === "__filename") return file ? textValue(file) : UNKNOWN;
  if (name === "__dirname") return file ? textValue(dirname(file)) : UNKNOWN;
  const { reader, runtime, dialect } = code;
  if (dialect === "javascript" || !runtime.dynamic)
    reader.facts.unboundNames.push({ name, caught: runtime.trying > 0, ...reader.at(site) });
  return libraryNamed(name);
}

/** What a loop over a value gives its variable. */
export function iterate(code: Code, value: Value, site: Site): Value {
  return isStdin(value) ? code.reader.readStdin(code.process, "stdin", site, true) : elementsOf(value);
}

export function conditionOf(code: Code, node: Expression): Condition {
  if (node.type === "not") return not(conditionOf(code, node.operand));
  if (node.type !== "binary" || (node.operator !== "&&" && node.operator !== "||"))
    return truthOf(code, evaluate(code, node), code.unit.locate(node));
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
      : withDefault(left, right);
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

function evaluateRecord(code: Code, node: ExpressionOf<"record" | "class">, site: Site, read = evaluate): RecordAtom {
  const record = code.reader.record(new Map(), site);
  // A module's constants are made once, in whichever branch loads it first.
  if (code.returns) record.madeIn = code.reader.branch;
  for (const { key, value: written } of node.entries) {
    const name =
      key &&
      soleText(/^\w+$/.test(soleText(evaluateKey(code, key)) ?? "") ? evaluateKey(code, key) : evaluate(code, key));
    const value = read(code, !key && written.type === "spread" ? written.operand : written);
    if (name !== undefined)
      record.fields.set(name, { value, site: code.unit.locate(written), keySite: key && code.unit.locate(key) });
    else {
      record.open = true;
      if (key || value.some(({ kind }) => kind !== "record")) code.reader.unmodelled(site);
      for (const { fields } of key ? [] : atomsOf(value, "record"))
        for (const [inner, field] of fields) record.fields.set(inner, field);
    }
  }
  return record;
}

function evaluateComprehension(code: Code, { item, clauses }: ExpressionOf<"comprehension">): Value {
  for (const { target, value } of clauses) {
    if (target) bind(code, target, iterate(code, evaluate(code, value), code.unit.locate(value)), "block");
    else code.reader.assume(conditionOf(code, value));
  }
  return [{ kind: "list", items: [evaluate(code, item)] }];
}
