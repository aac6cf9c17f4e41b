import { MAYBE } from "../facts/branch.ts";
import { atomsOf, UNKNOWN, union, type Value } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import type { ExpressionOf } from "../syntax/tree.ts";
import { bind } from "./bind.ts";
import type { Code, FunctionAtom } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { runBlock } from "./statements.ts";

/** A function is followed afresh at each call, so that its exits and words belong to the caller's branch. */
export function defineFunction(outer: Code, node: ExpressionOf<"function">): FunctionAtom {
  const { reader, runtime } = outer;
  const atom: FunctionAtom = {
    kind: "function",
    call(given, named, receiver) {
      runtime.called.add(atom);
      const returns: Value[] = [];
      const code: Code = { ...outer, scope: new Variables(outer.scope), outerNames: new Set(), returns };
      const [first] = node.parameters;
      const takesSelf = first?.type === "name" && /^(self|cls)$/.test(first.name) && code.dialect === "python";
      const args = takesSelf ? [receiver ?? UNKNOWN, ...given] : given;
      if (receiver && code.dialect === "javascript") code.scope.set("this", receiver, reader.now());

      const ends = reader.enter(node, outer.unit.locate(node), () => {
        for (const [index, parameter] of node.parameters.entries()) {
          const target = parameter.type === "assign" ? parameter.target : parameter;
          const value = args[index] ?? (target.type === "name" ? named.get(target.name) : undefined);
          if (parameter.type === "spread")
            bind(code, parameter.operand, [{ kind: "list", items: args.slice(index) }], true);
          else
            bind(
              code,
              target,
              value ?? (parameter.type === "assign" ? evaluate(code, parameter.value) : UNKNOWN),
              true,
            );
        }
        return runBlock(code, node.body);
      });
      if (returns.length > 0) runtime.endedIn = undefined;
      return ends === undefined ? UNKNOWN : union([...returns, ends ? [] : [{ kind: "scalar", value: null }]]);
    },
  };
  return atom;
}

/** Calls each function among the possibilities, in a branch that may not be taken. */
export function callBack({ reader }: Code, callback: Value | undefined, args: Value[], handlesError = false): Value {
  return union(
    atomsOf(callback, "function").map((atom) => reader.when(MAYBE, () => atom.call(args, new Map()), handlesError)),
  );
}
