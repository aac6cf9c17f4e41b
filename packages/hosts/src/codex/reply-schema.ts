import type { EventRole, EventRules, ReplyFault } from "@canarygate/host-kit";
import {
  ANYTHING,
  type Fields,
  fieldFaults,
  isRecord,
  OBJECT,
  oneOf,
  orNull,
  type Rule,
  type Rules,
  rejected,
  SWITCH,
  TEXT,
  unknownKeys,
} from "@canarygate/host-kit";
import { events } from "./events.ts";

const ABSENT: Rule = { expected: "left out", test: (value) => value === null };
const only = (wanted: boolean): Rule => ({ expected: `${wanted}, or left out`, test: (value) => value === wanted });

const UNIVERSAL: Rules = {
  continue: SWITCH,
  suppressOutput: SWITCH,
  ...orNull({ stopReason: TEXT, systemMessage: TEXT }),
};
const BEFORE_CALL: Rules = { ...UNIVERSAL, continue: only(true), suppressOutput: only(false), stopReason: ABSENT };
const BLOCK = orNull({ decision: oneOf("block"), reason: TEXT });
const CONTEXT = orNull({ additionalContext: TEXT });

/** The top-level fields of a reply, and those of its `hookSpecificOutput` where it may have one. */
const SCHEMAS: Record<EventRole, { top: Rules; specific?: Rules }> = {
  "before-tool": {
    top: { ...BEFORE_CALL, ...BLOCK, ...orNull({ decision: { ...oneOf("block", "approve"), expected: '"block"' } }) },
    specific: {
      ...CONTEXT,
      ...orNull({ permissionDecision: oneOf("deny", "allow"), permissionDecisionReason: TEXT, updatedInput: ANYTHING }),
    },
  },
  permission: { top: BEFORE_CALL, specific: orNull({ decision: OBJECT }) },
  "after-tool": {
    top: { ...UNIVERSAL, ...BLOCK, suppressOutput: only(false) },
    specific: { ...CONTEXT, updatedMCPToolOutput: ABSENT },
  },
  prompt: { top: { ...UNIVERSAL, ...BLOCK }, specific: CONTEXT },
  stop: { top: { ...UNIVERSAL, ...BLOCK } },
  "subagent-stop": { top: { ...UNIVERSAL, ...BLOCK } },
  "session-start": { top: UNIVERSAL, specific: CONTEXT },
  other: { top: UNIVERSAL, specific: CONTEXT },
};
const PERMISSION_DECISION: Rules = {
  behavior: oneOf("allow", "deny"),
  ...orNull({ message: TEXT }),
  interrupt: only(false),
  updatedInput: ABSENT,
  updatedPermissions: ABSENT,
};

/** The fields that void a reply: any unknown one, and any with a value that the event doesn't support. */
export function invalidFields(reply: Fields, { name, role }: EventRules): ReplyFault[] {
  const schema = SCHEMAS[role];
  const faults = strictly(reply, { ...schema.top, ...(schema.specific && orNull({ hookSpecificOutput: OBJECT })) }, "");
  const specific = reply.hookSpecificOutput;
  if (!schema.specific || !isRecord(specific)) return faults;

  const hookEventName = {
    expected: `"${name}"`,
    test: (value: unknown) => events.some((event) => event.name === value),
  };
  const rules = { ...schema.specific, hookEventName, ...(role === "before-tool" && companions(specific)) };
  faults.push(...strictly(specific, rules, "hookSpecificOutput.", ["hookEventName"]));
  if (role === "permission" && isRecord(specific.decision)) {
    faults.push(...strictly(specific.decision, PERMISSION_DECISION, "hookSpecificOutput.decision.", ["behavior"]));
  }
  return faults;
}

/** A rewrite goes only with an allow, and a reason only with a decision. */
function companions({ permissionDecision }: Fields): Rules {
  if (permissionDecision === "allow") return {};
  return { updatedInput: ABSENT, ...(!permissionDecision && { permissionDecisionReason: ABSENT }) };
}

function strictly(fields: Fields, rules: Rules, prefix: string, required?: string[]): ReplyFault[] {
  const unknown = unknownKeys(fields, rules).map((key): ReplyFault => {
    return { code: "reply-rejected", args: { field: prefix + key, cause: "unknown" } };
  });
  return [...unknown, ...fieldFaults(fields, rules, required).map((fault) => rejected(fault, prefix))];
}
