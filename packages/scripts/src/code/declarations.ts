import { atomsOf, type Field, type RecordAtom, UNKNOWN, union, type Value } from "../facts/value.ts";
import { Variables } from "../facts/variables.ts";
import type { StatementOf } from "../syntax/tree.ts";
import type { Code, FunctionAtom } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { defineFunction } from "./functions.ts";
import { memberOf } from "./members.ts";
import { importModule } from "./module.ts";
import { runBlock } from "./statements.ts";

/** A class is both a function that makes instances and a record of its own members. */
export function defineClass(code: Code, { body }: StatementOf<"class">): Value {
  const { reader, runtime } = code;
  const scope = new Variables(code.scope);
  const fields = new Map<string, Field>();
  for (const statement of body) {
    if (statement.type !== "define") runBlock({ ...code, scope }, [statement]);
    else if (statement.value.type !== "function")
      fields.set(statement.name, { value: evaluate(code, statement.value) });
    else {
      const method = defineFunction(code, statement.value);
      fields.set(statement.name, { value: [method] });
      runtime.methods.set(statement.name, [...(runtime.methods.get(statement.name) ?? []), method]);
    }
  }
  for (const name of scope.names()) fields.set(name, { value: scope.get(name, reader.branch) ?? UNKNOWN });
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

export function runImport(code: Code, { module: name, bindings, ...span }: StatementOf<"import">): void {
  const { reader, scope, runtime, dialect } = code;
  const module = importModule(code, name);
  for (const { local, member } of bindings) {
    if (member === "*") {
      runtime.dynamic = true;
      for (const { fields } of atomsOf(module, "record"))
        for (const [key, { value }] of fields) scope.set(key, value, reader.now());
    } else if (member) {
      const has = atomsOf(module, "record").some(({ fields }) => fields.has(member));
      const inner =
        dialect === "python" && !has && !atomsOf(module, "library")[0]?.name.match(/^(?!package:)/)
          ? importModule(code, `${name}${name.endsWith(".") ? "" : "."}${member}`)
          : undefined;
      scope.set(local, inner ?? memberOf(code, module, member, code.unit.locate(span)), reader.now());
    } else if (dialect === "python" && local.includes(".")) {
      const root = local.split(".")[0] ?? "";
      scope.set(root, importModule(code, root), reader.now());
    } else {
      const fallback = atomsOf(module, "record").map(({ fields }) => fields.get("default")?.value);
      scope.set(local, union([module, ...fallback]), reader.now());
    }
  }
}
