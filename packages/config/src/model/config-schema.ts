import * as z from "zod/mini";
import { auditSchema } from "./audit-schema.ts";
import { coverageSchema } from "./coverage-schema.ts";
import { guardSchema } from "./guard-schema.ts";
import { described, section } from "./schema-parts.ts";

/** Built on demand, as most projects have no config. `canarygate.schema.json` is generated from it. */
export function configSchema(): z.ZodMiniType {
  return section({
    $schema: z.optional(z.string()),
    audit: described(auditSchema(), "What the audit should prove."),
    coverage: described(coverageSchema(), "What `canarygate coverage` plays, besides its own catalogue."),
    guard: described(guardSchema(), "What the guard asks of the agent. Read from the top of the work tree only."),
  });
}
