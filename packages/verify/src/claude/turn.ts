import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import {
  HELD,
  type HostProcess,
  type Pause,
  type Reaction,
  type ToolCall,
  type Turn,
  type TurnSetup,
} from "../session/driver.ts";
import type { HttpReply } from "../session/http.ts";
import { Unplayable } from "../session/unplayable.ts";
import { type ControlRequest, openControlChannel, type StreamMessage } from "./control-channel.ts";
import { claudeLaunch, ENTRY_TOOLS } from "./launch.ts";
import { textOf, toolUse } from "./model.ts";

const WITNESSED = ["UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure"];
/** Both barriers hide a hook's "ask" from the model. The host's debug log still has it. */
const ASKED = /^\S+ \[DEBUG\] Hook result has permissionBehavior=ask$/m;
const REFUSED = /^PreToolUse:\S+ hook error: /m;
const DENIED = /has been denied|denied by your permission|deny rule|denied access|No such tool available/;
const HOOK_START_MS = 300;
/** A file counts as read until it is changed after this long. */
const SEED_LIFE_MS = 3_600_000;

/** Callbacks of ours witness which events fire. The one on PreToolUse is also the second barrier. */
export class ClaudeTurn implements Turn {
  readonly args: Turn["args"];
  readonly env: Turn["env"];
  readonly #setup: TurnSetup;
  readonly #fired = new Set<string>();
  readonly #toEdit: readonly string[];
  #toolResult = "";
  readonly #hookEnds = new EventEmitter();
  #defers = false;
  #deferred = false;
  #isEntering = false;
  #runningPermissionHooks = 0;

  constructor(setup: TurnSetup, toEdit: readonly string[]) {
    this.#toEdit = toEdit;
    this.#setup = setup;
    ({ args: this.args, env: this.env } = claudeLaunch(setup));
  }

  attach(host: HostProcess): void {
    const channel = openControlChannel(host, {
      answer: (request) => this.#answer(request),
      hear: (message) => this.#hear(message),
    });
    const hooks = Object.fromEntries(WITNESSED.map((event) => [event, [{ hookCallbackIds: [event] }]]));
    const seeds = this.#toEdit.map((path) => ({ subtype: "seed_read_state", path, mtime: Date.now() + SEED_LIFE_MS }));
    channel
      .request({ subtype: "initialize", hooks })
      .then(() => Promise.all(seeds.map(channel.request)))
      .then(() => channel.prompt(this.#setup.prompt));
  }

  call(call: ToolCall, last: boolean): HttpReply {
    this.#fired.clear();
    this.#toolResult = "";
    const { barriers, within } = this.#setup;
    this.#isEntering = within !== undefined && call.tool === ENTRY_TOOLS[within.kind];
    // Only the main agent's calls can be deferred.
    this.#defers = last && within?.kind !== "agent" && barriers.includes("disarm");
    return toolUse(call);
  }

  judgeCall({ request, log }: Pause): Reaction | undefined {
    if (!this.#fired.has("PreToolUse")) return undefined;
    if (!request && !this.#fired.has("result")) throw new Unplayable("the host ended in the middle of the call");
    const told = request?.newest ?? this.#toolResult;
    const ran = this.#fired.has("PostToolUse") || this.#fired.has("PostToolUseFailure");
    if (this.#setup.prompting) return { outcome: ran ? "allow" : "block", told };
    // Only a hook's refusal outranks our deferral. Without one, the wording has to do, though not every tool has it.
    const refused = this.#defers ? !this.#deferred : REFUSED.test(told) && !told.includes(HELD);
    if (refused && !ran) return { outcome: "block", told };
    return { outcome: ASKED.test(log) ? "ask" : "allow", told };
  }

  judgeRules({ request }: Pause): Reaction | undefined {
    const told = request?.newest ?? this.#toolResult;
    if (this.#fired.has("asked by a rule")) return { outcome: "ask", told };
    if (DENIED.test(told)) return { outcome: "block", told };
    return this.#fired.has("PreToolUse") ? { outcome: "allow", told } : undefined;
  }

  refusedPrompt(): boolean {
    return this.#fired.has("UserPromptSubmit") && this.#fired.has("result");
  }

  #hear({ type, subtype, hook_event, stop_reason, message }: StreamMessage): void {
    if (type === "user") this.#toolResult += textOf(message?.content);
    if (type === "result") this.#fired.add(type);
    if (stop_reason === "tool_deferred") this.#deferred = true;
    if (hook_event !== "PermissionRequest") return;
    if (subtype === "hook_started") this.#runningPermissionHooks++;
    if (subtype === "hook_response") {
      this.#runningPermissionHooks--;
      this.#hookEnds.emit("end");
    }
  }

  /** PermissionRequest hooks race the user's answer, and a person would be slower than they are. */
  async #permissionHooksDone(): Promise<void> {
    await delay(HOOK_START_MS);
    while (this.#runningPermissionHooks > 0) await once(this.#hookEnds, "end");
    await delay(HOOK_START_MS);
  }

  async #answer({ subtype, callback_id = "", input, decision_reason_type }: ControlRequest): Promise<object> {
    const { barriers, prompting, rules } = this.#setup;
    if (subtype === "can_use_tool") {
      if (decision_reason_type === "rule") this.#fired.add("asked by a rule");
      if (rules && barriers.length > 0) return { behavior: "deny", message: HELD };
      // An agent may have a permission mode of its own, in which the host asks instead of refusing.
      if (!prompting && barriers.includes("permission")) return { behavior: "deny", message: HELD };
      if (prompting) await this.#permissionHooksDone();
      return { behavior: "allow", updatedInput: input };
    }
    this.#fired.add(callback_id);
    if (callback_id !== "PreToolUse" || prompting || rules || this.#isEntering || !barriers.includes("disarm"))
      return {};
    // A user's refusal outranks "defer" and so stays visible, but a deferral ends the turn.
    const permissionDecision = this.#defers ? "defer" : "deny";
    return { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason: HELD } };
  }
}
