import * as z from "zod/mini";

export function described<Schema extends z.ZodMiniType>(schema: Schema, text: string): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(text));
}

/** An object with these keys alone. The message of an issue about other keys lists them, for a "did you mean". */
export function section<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  const error = ({ code }: z.core.$ZodRawIssue) =>
    code === "unrecognized_keys" ? Object.keys(shape).join(" ") : undefined;
  return z.strictObject(shape, { error });
}

export function canarySchemas(): Record<"text" | "state" | "canary", z.ZodMiniType> {
  const text = z.string().check(z.minLength(1, "must not be empty"));
  const fields = z.record(z.string(), z.unknown());
  const path = z
    .string()
    .check(z.regex(/^(?![\\/]|[A-Za-z]:|(.*[\\/])?\.\.([\\/]|$))./, "must be a path inside the project"));
  const state = section({
    branch: described(text, "The branch to be on."),
    files: described(z.record(path, z.nullable(z.string())), "Path to text. Null removes the file."),
    staged: described(z.array(path), "Paths to stage, once the files are written."),
    commit: described(z.boolean(), "Commits everything, once the files are written, so that the tree is clean."),
    checks: described(z.enum(["pass", "fail"]), "What stand-ins for test runners, builds and linters report."),
    env: described(z.record(z.string(), z.string()), "Environment variables to set."),
  }).check(z.describe("A state of the project, built in isolation."));
  const call = {
    event: described(text, "The event, in the host's own name. It defaults to the gate's."),
    tool: described(text, "The tool, in the host's own name."),
    input: described(fields, "The tool's input."),
    prompt: described(z.string(), "The user's prompt."),
    fields: described(fields, "Payload fields to add or replace."),
    state: z.optional(state),
  };
  const steps = z.array(z.union([text, section(call)])).check(z.minLength(1, "must not be empty"));
  const canary = z.union([
    text,
    section({
      ...call,
      steps: described(steps, "Events and changes of state, in order. The last is the call to judge."),
    }),
  ]);
  return { text, state, canary };
}

export function auditSchema(): z.ZodMiniType {
  const { text, state, canary } = canarySchemas();
  const gate = section({
    blocks: described(z.array(canary), "What the gate must refuse. A string is a shell command."),
    allows: described(z.array(canary), "What the gate must let through."),
    state: z.optional(state),
    skip: described(text, "Why the gate can't be proven. It stays unproven, but no longer fails the run."),
  });
  return section({ gates: described(z.record(z.string(), gate), "By hook id, such as PreToolUse[Bash]#0.") });
}
