import type { Expression, ExpressionOf } from "@canarygate/syntax";
import { elementsOf } from "../facts/operations.ts";
import { type Atom, atomsOf, soleText, UNKNOWN, union, type Value } from "../facts/value.ts";
import type { Code } from "./context.ts";
import { evaluate } from "./evaluate.ts";
import { addFields, argumentsFrom, itemOf, memberOf, withDefault } from "./members.ts";

/** Gives a value to a name, a member or a pattern. */
export function bind(code: Code, target: Expression, value: Value, declares?: "block" | "function"): void {
  const { reader, scope, unit } = code;
  switch (target.type) {
    case "name": {
      const isLocal = code.dialect === "python" ? !code.outerNames.has(target.name) : declares === "block";
      const owner = isLocal ? scope : ((declares ? undefined : scope.owner(target.name)) ?? code.functionScope);
      owner.set(target.name, value, reader.now());
      return;
    }
    case "assign":
      bind(code, target.target, withDefault(value, evaluate(code, target.value)), declares);
      return;
    case "spread":
      bind(code, target.operand, union([elementsOf(value), UNKNOWN]), declares);
      return;
    case "list":
      if (target.items.slice(0, -1).some(({ type }) => type === "spread")) reader.unmodelled(unit.locate(target));
      for (const [index, item] of target.items.entries()) {
        const rest = item.type === "spread" ? argumentsFrom(code, value, index) : undefined;
        if (item.type === "spread" && rest) bind(code, item.operand, rest, declares);
        else bind(code, item, itemOf(code, value, index, unit.locate(item)), declares);
      }
      return;
    case "record":
      for (const { key, value: inner } of target.entries) {
        const name = key?.type === "string" ? key.pieces[0] : undefined;
        bind(
          code,
          inner,
          typeof name === "string" ? memberOf(code, value, name, unit.locate(key ?? inner)) : UNKNOWN,
          declares,
        );
      }
      return;
    case "member":
      setMember(code, target, value);
      return;
    case "scalar":
      return;
    default:
      reader.unmodelled(unit.locate(target));
  }
}

function setMember(code: Code, target: ExpressionOf<"member">, value: Value): void {
  const { reader, process, exports } = code;
  const object = evaluate(code, target.object);
  const key = soleText(evaluate(code, target.key)) ?? "";
  const isModelled = (atom: Atom) =>
    atom.kind === "library"
      ? /^(process\.exitCode|module\.exports|(module\.)?exports\.\w+)$/.test(`${atom.name}.${key}`)
      : key !== "" && ((atom.kind === "record" && atom.site) || atom.kind === "input");
  if (!object.every(isModelled)) reader.unmodelled(code.unit.locate(target));
  for (const { name } of atomsOf(object, "library")) {
    const site = { ...code.unit.locate(target), exact: false };
    if (name === "process" && key === "exitCode") {
      const exits = reader.statuses(value.length > 0 ? value : UNKNOWN, atomsOf(value, "scalar")[0]?.site ?? site);
      code.runtime.deferred.push(...exits);
      process.exits.push(...exits);
    }
    if (name === "module" && key === "exports") {
      for (const { fields } of atomsOf(value, "record"))
        for (const [field, content] of fields) exports.fields.set(field, content);
      exports.fields.set("default", { value: atomsOf(value, "function") });
    }
    if (name === "exports" || name === "module.exports") exports.fields.set(key, { value });
  }
  addFields(object, [[key, { value }]]);
}
