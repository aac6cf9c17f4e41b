import { setTimeout as delay } from "node:timers/promises";
import { parseJson } from "@canarygate/files";
import { HELD, type Turn, type TurnSetup } from "../session/driver.ts";
import { textOf } from "../session/http.ts";
import { Unplayable } from "../session/unplayable.ts";
import { claudeLaunch, ENTRY_TOOLS } from "./launch.ts";
import { toolUse } from "./model.ts";

const WITNESSED = ["UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure"];
/** Both barriers hide a hook's "ask" from the model. The host's debug log still has it. */
const ASKED = /^\S+ \[DEBUG\] Hook result has permissionBehavior=ask$/m;
const REFUSED = /^PreToolUse:\S+ hook error: /m;
const DENIED = /has been denied|denied by your permission|deny rule|denied access|No such tool available/;
const HOOK_START_MS = 300;
/** A file counts as read until it is changed after this long. */
const SEED_LIFE_MS = 3_600_000;

/** The parts of a line of `--output-format stream-json` that matter here. */
interface StreamMessage {
  type?: string;
  subtype?: string;
  request_id?: string;
  request?: { subtype: string; callback_id?: string; decision_reason_type?: string; input?: object };
  hook_event?: string;
  stop_reason?: string;
  message?: unknown;
}

/**
 * One turn over Claude Code's stream-json protocol, as its SDK speaks it. Callbacks of ours witness which events fire.
 * The one on PreToolUse is also the second barrier.
 */
export function claudeTurn(setup: TurnSetup, toEdit: readonly string[]): Turn {
  const { barriers, prompting, rules, within } = setup;
  const hooks = Object.fromEntries(WITNESSED.map((event) => [event, [{ hookCallbackIds: [event] }]]));
  const seeds = toEdit.map((path) => ({ subtype: "seed_read_state", path, mtime: Date.now() + SEED_LIFE_MS }));
  // Each of these is sent once the host has answered the one before.
  const opening = [{ subtype: "initialize", hooks }, ...seeds]
    .map((request, index) => lineOf({ type: "control_request", request_id: String(index), request }))
    .concat(lineOf({ type: "user", message: { role: "user", content: setup.prompt } }));
  let move = { fired: new Set<string>(), result: "", defers: false, isEntering: false };
  let runningPermissionHooks = 0;

  async function answer(request: NonNullable<StreamMessage["request"]>): Promise<object> {
    const { subtype, callback_id = "", input, decision_reason_type } = request;
    if (subtype === "can_use_tool") {
      if (decision_reason_type === "rule") move.fired.add("asked by a rule");
      // An agent may have a permission mode of its own, in which the host asks instead of refusing.
      const isHeld = (rules && barriers.length > 0) || (!prompting && barriers.includes("permission"));
      if (isHeld) return { behavior: "deny", message: HELD };
      if (prompting) {
        // PermissionRequest hooks race the user's answer, and a person would be slower than they are.
        do await delay(HOOK_START_MS, undefined, { ref: false });
        while (runningPermissionHooks > 0);
        await delay(HOOK_START_MS);
      }
      return { behavior: "allow", updatedInput: input };
    }
    move.fired.add(callback_id);
    if (callback_id !== "PreToolUse" || prompting || rules || move.isEntering || !barriers.includes("disarm"))
      return {};
    // A user's refusal outranks "defer" and so stays visible, but a deferral ends the turn.
    const permissionDecision = move.defers ? "defer" : "deny";
    return { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason: HELD } };
  }

  return {
    ...claudeLaunch(setup),
    input: opening.shift(),
    async hear(line, send) {
      const { type, subtype, request, request_id, hook_event, stop_reason, message } = parse(line);
      if (type === "user") move.result += textOf(message);
      if (stop_reason === "tool_deferred") move.fired.add(stop_reason);
      if (hook_event === "PermissionRequest" && subtype === "hook_started") runningPermissionHooks++;
      if (hook_event === "PermissionRequest" && subtype === "hook_response") runningPermissionHooks--;
      if (type === "control_response") send(opening.shift() ?? "");
      if (type === "result") {
        move.fired.add(type);
        send(null);
      }
      if (type !== "control_request" || !request) return;
      const response = { subtype: "success", request_id, response: await answer(request) };
      send(lineOf({ type: "control_response", response }));
    },
    call(call, last) {
      // Only the main agent's calls can be deferred.
      const defers = last && within?.kind !== "agent" && barriers.includes("disarm");
      const isEntering = within !== undefined && call.tool === ENTRY_TOOLS[within.kind];
      move = { fired: new Set(), result: "", defers, isEntering };
      return toolUse(call);
    },
    judgeCall({ request, log }) {
      const { fired, result, defers } = move;
      if (!fired.has("PreToolUse")) return undefined;
      if (!request && !fired.has("result")) throw new Unplayable("the host ended in the middle of the call");
      const told = request?.newest ?? result;
      const ran = fired.has("PostToolUse") || fired.has("PostToolUseFailure");
      if (prompting) return { outcome: ran ? "allow" : "block", told };
      // Only a hook's refusal outranks our deferral. Without one, the wording has to do, though not every tool has it.
      const refused = defers ? !fired.has("tool_deferred") : REFUSED.test(told) && !told.includes(HELD);
      if (refused && !ran) return { outcome: "block", told };
      return { outcome: ASKED.test(log) ? "ask" : "allow", told };
    },
    judgeRules({ request }) {
      const told = request?.newest ?? move.result;
      if (move.fired.has("asked by a rule")) return { outcome: "ask", told };
      if (DENIED.test(told)) return { outcome: "block", told };
      return move.fired.has("PreToolUse") ? { outcome: "allow", told } : undefined;
    },
    refusedPrompt: () => move.fired.has("UserPromptSubmit") && move.fired.has("result"),
  };
}

const lineOf = (message: object) => `${JSON.stringify(message)}\n`;
const parse = (line: string): StreamMessage => parseJson(line) ?? {};
