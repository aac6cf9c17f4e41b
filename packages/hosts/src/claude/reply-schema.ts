import type { ReplyFault, Rule } from "@canarygate/host-kit";
import {
  type Fields,
  isRecord,
  lookUp,
  nestedFaults,
  OBJECT,
  oneOf,
  type Rules,
  rejected,
  SWITCH,
  shape,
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
};
const PERMISSION: Rules = {
  permissionDecision: oneOf("allow", "deny", "ask", "defer"),
  permissionDecisionReason: TEXT,
  updatedInput: OBJECT,
  additionalContext: TEXT,
};
const ELICITATION: Rules = { action: oneOf("accept", "decline", "cancel"), content: OBJECT };
const CONTEXT: Rules = { additionalContext: TEXT };
const DECISION: Rule = {
  ...shape({ behavior: oneOf("allow", "deny"), message: TEXT, interrupt: SWITCH, updatedInput: OBJECT }, "behavior"),
  expected: 'an object such as {"behavior": "deny"}',
};
const SPECIFIC: Record<string, Rules> = {
  PreToolUse: PERMISSION,
  PreSkillShellCommand: PERMISSION,
  PreModelSwitch: PERMISSION,
  PermissionRequest: { decision: DECISION },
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

/** These events have no output of their own, so their names are no valid ones. */
const WITHOUT_OUTPUT =
  /^(?:SessionEnd|StopFailure|Interrupt|P\w+Compact|TeammateIdle|Task\w+|ConfigChange|WorktreeRemove|InstructionsLoaded|DirectoryAdded)$/;

export function takesPermissionDecision(event: string): boolean {
  return lookUp(SPECIFIC, event) === PERMISSION;
}

/** The fields that void a reply. Unknown ones don't. */
export function invalidFields(reply: Fields, event: string): ReplyFault[] {
  const hookSpecificOutput = specificRule(reply.hookSpecificOutput, event);
  return nestedFaults(reply, shape({ ...TOP, hookSpecificOutput })).map((fault) => rejected(fault));
}

/** `hookSpecificOutput` is held to the event that it names. */
function specificRule(specific: unknown, event: string): Rule {
  if (!isRecord(specific)) return OBJECT;
  const named = events.find(({ name }) => name === specific.hookEventName && !WITHOUT_OUTPUT.test(name))?.name;
  if (!named && WITHOUT_OUTPUT.test(event)) return { expected: `left out on ${event}`, test: () => false };
  const hookEventName = { expected: `"${event}"`, test: () => named !== undefined };
  return shape({ hookEventName, ...(lookUp(SPECIFIC, named ?? event) ?? CONTEXT) }, "hookEventName", "decision");
}
