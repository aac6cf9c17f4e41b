import * as z from "zod/mini";
import { described, section } from "./schema-parts.ts";

export function canarySchemas() {
  const text = z.string().check(z.minLength(1, "must not be empty"));
  const fields = z.record(z.string(), z.unknown());
  const path = z
    .string()
    .check(z.regex(/^(?![\\/]|[A-Za-z]:|(.*[\\/])?\.\.([\\/]|$))./, "must be a path inside the project"));
  const state = section({
    branch: described(text, "The branch to be on."),
    files: described(z.record(path, z.nullable(z.string())), "Path to text. Null removes the file."),
    ages: described(
      z.record(path, z.number().check(z.gte(0))),
      "Path to the number of seconds since the file last changed.",
    ),
    staged: described(z.array(path), "Paths to stage, once the files are written."),
    commit: described(z.boolean(), "Commits everything, once the files are written, so that the tree is clean."),
    message: described(text, "The message of that commit."),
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
  return { text, state, canary, call: z.object(call) };
}

export function auditSchema() {
  const { text, state, canary } = canarySchemas();
  const gate = section({
    blocks: described(z.array(canary), "What the gate must refuse. A string is a shell command."),
    allows: described(z.array(canary), "What the gate must let through."),
    state: z.optional(state),
    skip: described(text, "Why the gate can't be proven. It stays unproven, but no longer fails the run."),
  });
  return section({ gates: described(z.record(z.string(), gate), "By hook id, such as PreToolUse[Bash]#0.") });
}

type Schemas = ReturnType<typeof canarySchemas>;

/** A state of the project, built in isolation. */
export type DeclaredState = z.infer<Schemas["state"]>;
/** A call in a host's own names. `event` defaults to the gate's own. */
export type DeclaredEvent = Omit<z.infer<Schemas["call"]>, "state">;
/** A shell command, or a call. */
export type DeclaredCall = string | DeclaredEvent;
/** Each step is an event for the hooks that take it, or a change of state. The last step is the call to judge. */
export type DeclaredSequence = { steps: Array<DeclaredCall | { state: DeclaredState }> };
/** The schema reads these forms as one object, so that its messages can name the key at fault. */
export type DeclaredCanary = DeclaredCall | (DeclaredEvent & { state: DeclaredState }) | DeclaredSequence;

type Gate = NonNullable<z.infer<ReturnType<typeof auditSchema>>["gates"]>[string];
export type DeclaredGate = Omit<Gate, "blocks" | "allows"> & Partial<Record<"blocks" | "allows", DeclaredCanary[]>>;
