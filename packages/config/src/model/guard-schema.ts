import * as z from "zod/mini";
import { described, section } from "./schema-parts.ts";

export function guardSchema() {
  const text = z.string().check(z.regex(/\S/, "must not be empty"));
  const check = section({
    command: text.check(z.describe("The first words of the command, in which * stands for any text.")),
    kind: z.enum(["test", "build", "lint", "type-check"]),
  });
  const allowed = section({
    rule: described(text, "The finding's rule, such as test-skipped."),
    path: described(text, "A glob of the files in which it is allowed."),
    id: described(text, "The id that the refusal gave."),
  }).check(z.refine((entry) => Object.keys(entry).length > 0, "needs a rule, a path or an id"));
  return section({
    checks: described(z.array(check), "The project's own checks. Needs `guard trust`."),
    builtInChecks: described(z.boolean(), "False leaves only the project's own checks. Needs `guard trust`."),
    ignore: described(z.array(text), "Globs of files whose changes call for no check. Needs `guard trust`."),
    allow: described(z.array(allowed), "Findings to let through. Needs `guard trust`."),
    rules: described(z.array(text), "Rules for the judge to hold each edit against."),
    strict: described(
      z.boolean(),
      "Closes the escape hatch: stopping again no longer lets an unchecked change through.",
    ),
  });
}

/** The `guard` section of `.canarygate.json`. */
export type GuardConfig = z.infer<ReturnType<typeof guardSchema>>;
