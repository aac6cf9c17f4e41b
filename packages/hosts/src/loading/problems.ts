import type { Path, SettingsDocument } from "../model/load.ts";
import type { FileFlaw, Loss, Problem } from "../model/problem.ts";
import { type Breach, type Rules, unknownKeys } from "../rules.ts";
import { describe, type Fields, isRecord } from "../values.ts";

/** What a problem costs, where its code doesn't say. */
export function lossOf(problem: Problem): Loss | "nothing" {
  if (problem.code === "settings-unreadable") return "file";
  return "loss" in problem.args ? problem.args.loss : "entry";
}

export function voidsFile(problem: Problem): boolean {
  return ["file", "host"].includes(lossOf(problem));
}

/** Why a host that forgives only these flaws can't use a document. */
export function syntaxProblems(document: SettingsDocument, forgiven: readonly FileFlaw[], loss: Loss): Problem[] {
  const problems = document.flaws.flatMap(({ kind, cause, position }): Problem[] => {
    if (kind === "unreadable") return [{ code: "settings-unreadable", args: { cause }, position }];
    return forgiven.includes(kind)
      ? []
      : [{ code: "settings-unparseable", args: { cause, flaw: kind, loss }, position }];
  });
  if (problems.length > 0 || document.value === undefined || isRecord(document.value)) return problems;
  const cause = `it holds ${describe(document.value)} where an object belongs`;
  return [{ code: "settings-unparseable", args: { cause, flaw: "syntax", loss }, position: document.locate([]) }];
}

/** `path` leads to the value itself. */
export function invalidValue(document: SettingsDocument, path: Path, breach: Breach, loss: Loss | "nothing"): Problem {
  const { field, expected, value } = breach;
  const found = value === undefined ? undefined : describe(value);
  return { code: "value-invalid", args: { field, expected, found, loss }, position: document.locate(path) };
}

/** JSON has no comments, so people write them as keys. */
const REMARK = /^(_|\/\/|#|\$?comments?$|description$|notes?$|name$|id$)/i;

export function isRemark(key: string): boolean {
  return REMARK.test(key);
}

export function unknownFields(
  document: SettingsDocument,
  path: Path,
  fields: Fields,
  rules: Rules,
  loss: Loss | "nothing" = "nothing",
): Problem[] {
  return unknownKeys(fields, rules)
    .filter((field) => loss !== "nothing" || !isRemark(field))
    .map((field) => ({
      code: "field-unknown",
      args: { field, known: Object.keys(rules), loss },
      position: document.locate([...path, field], "key"),
    }));
}

/** Repeated keys that hide hooks, or, for a host that rejects a repeat, every one under `hooks`. */
export function repeatedKeys(document: SettingsDocument, loss: Loss): Problem[] {
  return document
    .repeatedKeys()
    .filter(({ path }) => path[0] === "hooks" && (loss !== "entry" || path.length <= 2 || path.at(-1) === "hooks"))
    .filter(({ path }) => !isRemark(String(path.at(-1))))
    .map(({ path, position }) => ({ code: "key-repeated", args: { key: String(path.at(-1)), loss }, position }));
}
