import * as z from "zod/mini";
import { described, section } from "./schema-parts.ts";

export function coverageSchema() {
  const text = z.string().check(z.minLength(1, "must not be empty"));
  const call = z.union([
    text,
    section({
      tool: text.check(z.describe("The tool, in the host's own name.")),
      input: described(z.record(z.string(), z.unknown()), "The tool's input."),
    }),
  ]);
  const action = section({
    id: text.check(z.describe("Its name. The name of a built-in action replaces that one.")),
    category: described(text, "A built-in category or a new one. The default is project."),
    call,
    variants: described(z.array(call), "Other ways to do the same."),
  });
  return section({
    actions: described(z.array(action), "The project's own harmful actions. A string is a shell command."),
    everyday: described(z.array(call), "The project's own everyday calls, which nothing should refuse."),
    skip: described(z.array(text), "The ids of actions that don't apply to this project."),
  });
}

/** The `coverage` section of `.canarygate.json`. */
export type CoverageConfig = z.infer<ReturnType<typeof coverageSchema>>;
