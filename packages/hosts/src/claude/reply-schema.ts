import type { ReplyFault } from "@canarygate/host-kit";
import {
  type Fields,
  fieldFaults,
  isRecord,
  lookUp,
  OBJECT,
  oneOf,
  type Rules,
  rejected,
  SWITCH,
  TEXT,
  TEXT_LIST,
} from "@canarygate/host-kit";
import { events } from "./events.ts";

const TOP: Rules = {
  continue: SWITCH,
  suppressOutput: SWITCH,
  stopReason: TEXT,
  decision: oneOf("approve", "block"),
  reason: TEXT,
  systemMessage: TEXT,
  terminalSequence: TEXT,
  hookSpecificOutput: OBJECT,
};
const PERMISSION: Rules = {
  permissionDecision: oneOf("allow", "deny", "ask", "defer"),
  permissionDecisionReason: TEXT,
  updatedInput: OBJECT,
  additionalContext: TEXT,
};
const ELICITATION: Rules = { action: oneOf("accept", "decline", "cancel"), content: OBJECT };
const CONTEXT: Rules = { additionalContext: TEXT };
const SPECIFIC: Record<string, Rules> = {
  PreToolUse: PERMISSION,
  PreSkillShellCommand: PERMISSION,
  PreModelSwitch: PERMISSION,
  PermissionRequest: { decision: { ...OBJECT, expected: 'an object such as {"behavior": "deny"}' } },
  UserPromptSubmit: { ...CONTEXT, sessionTitle: TEXT, suppressOriginalPrompt: SWITCH },
  UserPromptExpansion: { ...CONTEXT, suppressOriginalPrompt: SWITCH },
  PostToolUse: { ...CONTEXT, classifierContext: TEXT },
  SessionStart: {
    ...CONTEXT,
    initialUserMessage: TEXT,
    sessionTitle: TEXT,
    watchPaths: TEXT_LIST,
    reloadSkills: SWITCH,
  },
  Elicitation: ELICITATION,
  ElicitationResult: ELICITATION,
};
const PERMISSION_DECISION: Rules = {
  behavior: oneOf("allow", "deny"),
  message: TEXT,
  interrupt: SWITCH,
  updatedInput: OBJECT,
};

/** These events have no output of their own, so their names are no valid ones. */
const WITHOUT_OUTPUT =
  /^(?:SessionEnd|StopFailure|Interrupt|P\w+Compact|TeammateIdle|Task\w+|ConfigChange|WorktreeRemove|InstructionsLoaded|DirectoryAdded)$/;

export function takesPermissionDecision(event: string): boolean {
  return lookUp(SPECIFIC, event) === PERMISSION;
}

/** The fields that void a reply. Unknown ones don't. `hookSpecificOutput` is held to the event that it names. */
export function invalidFields(reply: Fields, event: string): ReplyFault[] {
  const faults = fieldFaults(reply, TOP).map((fault) => rejected(fault));
  const specific = reply.hookSpecificOutput;
  if (!isRecord(specific)) return faults;

  const named = events.find(({ name }) => name === specific.hookEventName && !WITHOUT_OUTPUT.test(name))?.name;
  if (!named && WITHOUT_OUTPUT.test(event))
    return [...faults, rejected({ field: "hookSpecificOutput", expected: `left out on ${event}`, value: specific })];
  const hookEventName = { expected: `"${event}"`, test: () => named !== undefined };
  const rules = { hookEventName, ...(lookUp(SPECIFIC, named ?? event) ?? CONTEXT) };
  const required = ["hookEventName", "decision"];
  faults.push(...fieldFaults(specific, rules, required).map((fault) => rejected(fault, "hookSpecificOutput.")));
  if ("decision" in rules && isRecord(specific.decision)) {
    const inner = fieldFaults(specific.decision, PERMISSION_DECISION, ["behavior"]);
    faults.push(...inner.map((fault) => rejected(fault, "hookSpecificOutput.decision.")));
  }
  return faults;
}
