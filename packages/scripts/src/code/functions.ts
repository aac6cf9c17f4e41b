import type { ExpressionOf } from "@canarygate/syntax";
import { MAYBE } from "../facts/branch.ts";
import { atomsOf, listOf, type RecordAtom, UNKNOWN, union, type Value } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import { bind } from "./bind.ts";
import type { Code, FunctionAtom } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { runStatements } from "./statements.ts";

/** A function is followed afresh at each call, so that its exits and words belong to the caller's branch. */
export function defineFunction(outer: Code, node: ExpressionOf<"function">): FunctionAtom {
  const { reader, runtime } = outer;
  const atom: FunctionAtom = {
    kind: "function",
    async: node.async,
    call(given, named, receiver) {
      runtime.called.add(atom);
      const returns: Value[] = [];
      const scope = new Variables(outer.scope);
      const code: Code = { ...outer, scope, functionScope: scope, outerNames: new Set(), returns };
      const [first] = node.parameters;
      const takesSelf = first?.type === "name" && /^(self|cls)$/.test(first.name) && code.dialect === "python";
      const args = takesSelf ? [receiver ?? UNKNOWN, ...given] : given;
      if (receiver && code.dialect === "javascript") scope.set("this", receiver, reader.now());

      const ends = reader.enter(node, outer.unit.locate(node), () => {
        for (const [index, parameter] of node.parameters.entries()) {
          const target = parameter.type === "assign" ? parameter.target : parameter;
          const value = (target.type === "name" ? named.get(target.name) : undefined) ?? args[index];
          const isAbsent =
            parameter.type === "assign" && (!value || atomsOf(value, "scalar").some((each) => each.value === null));
          if (target.type === "spread") bind(code, target.operand, listOf(...args.slice(index)), "block");
          else
            bind(
              code,
              target,
              isAbsent ? union([value, evaluate(code, parameter.value)]) : (value ?? UNKNOWN),
              "block",
            );
        }
        return runStatements(code, node.body);
      });
      if (returns.length > 0 || node.async) runtime.endedIn = undefined;
      return ends === undefined ? UNKNOWN : union([...returns, ends ? [] : [{ kind: "scalar", value: null }]]);
    },
  };
  return atom;
}

/** A class is both a function that makes instances and a record of its own members. It is read, but not modelled. */
export function defineClass({ reader, runtime }: Code, { fields, site }: RecordAtom): Value {
  if (site) reader.unmodelled(site);
  for (const [name, { value }] of fields)
    runtime.methods.set(name, [...(runtime.methods.get(name) ?? []), ...atomsOf(value, "function")]);
  const create: FunctionAtom = {
    kind: "function",
    call(args, named) {
      const instance: RecordAtom = { kind: "record", fields: new Map(fields), open: true };
      const setUp = atomsOf((fields.get("__init__") ?? fields.get("constructor"))?.value, "function");
      for (const method of setUp) method.call(args, named, [instance]);
      if (setUp.length > 0) return [instance];
      for (const [name, value] of named) instance.fields.set(name, { value });
      // Which field a data class gives each bare argument isn't followed.
      return args.length > 0 ? UNKNOWN : [instance];
    },
  };
  return [create, { kind: "record", fields, open: true }];
}

/** Calls each function among the possibilities, in a branch that may not be taken. */
export function callBack({ reader }: Code, callback: Value | undefined, args: Value[], handlesError = false): Value {
  return union(
    atomsOf(callback, "function").map((atom) => reader.when(MAYBE, () => atom.call(args, new Map()), handlesError)),
  );
}

/** A value once it has been awaited. */
export function awaited(value: Value): Value {
  return value.filter(({ kind }) => kind !== "promise");
}
