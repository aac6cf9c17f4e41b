import type { ExpressionOf } from "@canarygate/syntax";
import { influencedBy } from "../facts/operations.ts";
import { atomsOf, soleText, UNKNOWN, union, type Value } from "../facts/value.ts";
import type { Call, Code, FunctionAtom } from "./context.ts";
import { evaluate, evaluateKey } from "./evaluate.ts";
import { callBack } from "./functions.ts";
import { callLibrary } from "./library.ts";
import { memberOf } from "./members.ts";
import { methodNamed } from "./methods.ts";

/** Values of the library that are modelled as arguments: streams, flags and types. */
const PASSIVE_VALUE =
  /^(\w+\.std(in|out|err)(\.fd)?|re\.[A-Z]+|str|dict|list|int|bool|Boolean|undefined|datetime\.[\w.]+)$/;

const MAX_TABLE_DEPTH = 2;

export function evaluateCall(code: Code, node: ExpressionOf<"call">): Value {
  const { callee } = node;
  const name = callee.type === "member" ? soleText(evaluateKey(code, callee.key)) : undefined;
  const catches = Number(name === "catch");
  code.runtime.trying += catches;
  const receiver = callee.type === "member" ? evaluate(code, callee.object) : undefined;
  code.runtime.trying -= catches;
  const call = readArguments(code, node, name ?? "");
  if (!receiver || name === undefined) return callValue(call, evaluate(code, callee));

  const owners = receiver.filter(
    (atom) => atom.kind === "library" || (atom.kind === "record" && atom.fields.has(name)),
  );
  const isPromise = receiver.some(({ kind }) => kind === "promise");
  const others = receiver.filter(
    (atom) => !owners.includes(atom) && (isPromise || (atom.kind !== "function" && atom.kind !== "scalar")),
  );
  const own = owners.length > 0 ? callValue(call, memberOf(code, owners, name, call.site), owners) : [];
  if (owners.length > 0 && others.every((atom) => atom.kind === "unknown")) return own;
  const methods = code.runtime.methods.get(name);
  const builtIn = methodNamed(name)?.(others.length > 0 ? others : receiver, call);
  return union([own, builtIn ?? callValue(call, methods?.length ? methods : UNKNOWN, receiver, others)]);
}

function readArguments(code: Code, node: ExpressionOf<"call">, name: string): Call {
  const call: Call = { code, name, args: [], named: new Map(), site: code.unit.locate(node), argumentSites: [] };
  for (const arg of node.args) {
    if (code.dialect === "python" && arg.type === "assign" && arg.target.type === "name") {
      call.named.set(arg.target.name, evaluate(code, arg.value));
    } else {
      call.args.push(name === "get" && call.args.length === 0 ? evaluateKey(code, arg) : evaluate(code, arg));
      call.argumentSites.push(code.unit.locate(arg));
    }
  }
  for (const callback of functionsIn(call.args.flat())) code.runtime.pending.add(callback);
  // What a function of the library does in the hands of other code isn't followed.
  const passed = atomsOf([...call.args, ...call.named.values()].flat(), "library");
  if (node.args.some(({ type }) => type === "spread") || !passed.every(({ name }) => PASSIVE_VALUE.test(name)))
    code.reader.unmodelled(call.site);
  return call;
}

/** The functions that a call is handed: directly, as a module's exports, or in a table such as the entries of a Map. */
function functionsIn(value: Value, depth = 0): FunctionAtom[] {
  if (depth > MAX_TABLE_DEPTH) return [];
  return value.flatMap((atom) => {
    if (atom.kind === "list") return functionsIn(atom.items.flat(), depth + 1);
    if (atom.kind !== "record") return atom.kind === "function" ? [atom] : [];
    return atom.site && depth === 0
      ? []
      : atomsOf(
          [...atom.fields.values()].flatMap((field) => field.value),
          "function",
        );
  });
}

function callValue(call: Call, callee: Value, receiver?: Value, subject: Value = []): Value {
  const { code, args, named } = call;
  const exported = atomsOf(callee, "record").flatMap(({ fields }) => fields.get("default")?.value ?? []);
  const functions = atomsOf([...callee, ...exported], "function");
  const results = [
    ...(functions.length === 1
      ? functions.map((atom) => atom.call(args, named, receiver))
      : [callBack(code, functions, args)]),
    ...atomsOf(callee, "library").map(({ name }) => callLibrary({ ...call, name })),
  ];
  if (!callee.every(({ kind }) => kind === "function" || kind === "library" || kind === "record"))
    code.reader.unmodelled(call.site);
  if (functions.length === 1 && functions[0]?.async) return [...union(results), { kind: "promise", site: call.site }];
  if (functions.length > 0 || results.length > 1) return union(results);
  for (const arg of [...args, ...named.values()]) callBack(code, arg, []);
  return influencedBy([subject, ...args]);
}
