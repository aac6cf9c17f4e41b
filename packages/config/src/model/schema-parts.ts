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
