import { type FieldFault, type Rules, unknownKeys } from "../common/field-rules.ts";
import { nestedFaults, shape } from "../common/nested-rules.ts";
import { describe, type Fields, isRecord, recordAt } from "../common/values.ts";
import type { FileFaultKind, LoadFault, Loss } from "../model/fault.ts";
import type { Path, SettingsDocument } from "../model/load.ts";

/** What a fault costs, where its code doesn't say. */
export function lossOf(fault: LoadFault): Loss | "nothing" {
  if (fault.code === "settings-unreadable") return "file";
  return "loss" in fault.args ? fault.args.loss : "entry";
}

export function voidsFile(fault: LoadFault): boolean {
  return ["file", "host"].includes(lossOf(fault));
}

/** Why a host that forgives only these faults can't use a document. */
export function syntaxFaults(document: SettingsDocument, forgiven: readonly FileFaultKind[], loss: Loss): LoadFault[] {
  const faults = document.faults.flatMap(({ kind, cause, position }): LoadFault[] => {
    if (kind === "unreadable") return [{ code: "settings-unreadable", args: { cause }, position }];
    return forgiven.includes(kind) ? [] : [{ code: "settings-unparseable", args: { cause, kind, loss }, position }];
  });
  if (faults.length > 0 || document.value === undefined || isRecord(document.value)) return faults;
  const cause = `it holds ${describe(document.value)} where an object belongs`;
  return [{ code: "settings-unparseable", args: { cause, kind: "syntax", loss }, position: document.locate([]) }];
}

/** `path` leads to the value itself. */
export function invalidValue(
  document: SettingsDocument,
  path: Path,
  fault: FieldFault,
  loss: Loss | "nothing",
): LoadFault {
  const { field, expected, value } = fault;
  const found = value === undefined ? undefined : describe(value);
  return { code: "value-invalid", args: { field, expected, found, loss }, position: document.locate(path) };
}

/** The values beside the hooks that break these rules, each of which voids the file. */
export function invalidSettings(document: SettingsDocument, rules: Rules): LoadFault[] {
  const faults = nestedFaults(recordAt(document.value), shape(rules));
  return faults.map((fault) => invalidValue(document, fault.path, fault, "file"));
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
): LoadFault[] {
  return unknownKeys(fields, rules)
    .filter((field) => loss !== "nothing" || !isRemark(field))
    .map((field) => ({
      code: "field-unknown",
      args: { field, known: Object.keys(rules), loss },
      position: document.locate([...path, field], "key"),
    }));
}

/** Repeated keys that hide hooks, or, for a host that rejects a repeat, every one under `hooks`. */
export function repeatedKeys(document: SettingsDocument, loss: Loss): LoadFault[] {
  return document
    .repeatedKeys()
    .filter(({ path }) => path[0] === "hooks" && (loss !== "entry" || path.length <= 2 || path.at(-1) === "hooks"))
    .filter(({ path }) => !isRemark(String(path.at(-1))))
    .map(({ path, position }) => ({ code: "key-repeated", args: { key: String(path.at(-1)), loss }, position }));
}
