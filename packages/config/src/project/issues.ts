import { nearest, type Path } from "@canarygate/hosts";
import type * as z from "zod/mini";
import type { ConfigFault } from "../model/project-config.ts";

type Issue = z.core.$ZodIssue;
type Worded = Omit<ConfigFault, "position">;

const TYPES: Record<string, string> = {
  string: "a string",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** Puts the schema's issues into words, one for each thing to mend. */
export function wordIssues(issues: readonly Issue[], base: Path = []): Worded[] {
  return issues.flatMap((issue): Worded[] => {
    const path = [...base, ...issue.path.map((key) => (typeof key === "number" ? key : String(key)))];
    if (issue.code === "unrecognized_keys") {
      return issue.keys.map((key) => {
        const meant = nearest(key, issue.message.split(" "));
        const message = `${nameOf([...path, key])} is not a setting${meant ? ` (did you mean ${meant}?)` : ""}`;
        return { kind: meant ? "misspelt" : "unknown-key", path: [...path, key], message };
      });
    }
    // Of a union, the branch of the value's own type says what is wrong with it.
    const branch = issue.code === "invalid_union" ? issue.errors.find((inner) => !inner.some(isWrongType)) : undefined;
    return branch ? wordIssues(branch, path) : [{ kind: "invalid", path, message: `${nameOf(path)} ${demand(issue)}` }];
  });
}

function isWrongType({ code, path }: Issue): boolean {
  return code === "invalid_type" && path.length === 0;
}

function demand(issue: Issue): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}`;
    case "invalid_union":
      return `must be ${issue.errors
        .flat()
        .map((inner) => demand(inner).replace("must be ", ""))
        .join(" or ")}`;
    case "invalid_key":
      return issue.issues.map(demand).join(" and ");
    default:
      return issue.message === "Invalid input" ? "is not valid" : issue.message;
  }
}

export function nameOf(path: Path): string {
  if (path.length === 0) return "the file";
  const steps = path.map((key) =>
    typeof key === "string" && /^[\w$]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`,
  );
  return steps.join("").replace(/^\./, "");
}
