import type { Fault } from "../model/fault.ts";
import { faultOf, type Wired } from "./context.ts";

/** No shell starts and reads its input in this time, reliably. */
const HOPELESS_MS = 10;
/** The longest that people write in seconds. */
const MOST_SECONDS = 600;

/** Whether the host still listens when a gate refuses. */
export function timingFaults(wired: Wired): Fault[] {
  const { hook, rules, isGate } = wired;
  if (!isGate || !rules) return [];
  const guardsAnAction = rules.refusal === "prevents" && rules.role !== "stop" && rules.role !== "subagent-stop";
  // A hook that wakes the model is feedback by design, wherever it has no action to get ahead of.
  if (hook.wakes && !guardsAnAction) return [];
  if (rules.refusal === "feedback") return [faultOf(wired, "gate-too-late", {})];
  if (rules.refusal === "ignored") return [faultOf(wired, "event-cannot-block", {})];
  const cause = hook.wakes ? '"asyncRewake": true' : '"async": true';
  return hook.background ? [faultOf(wired, "refusal-in-background", { cause })] : [];
}

export function timeoutFaults(wired: Wired): Fault[] {
  const { hook, host } = wired;
  const { timeout } = hook.handler;
  if (typeof timeout !== "number") return [];
  const setTo = (value: number) =>
    value > 0 ? [{ kind: "setting" as const, pointer: `${hook.pointer}/timeout`, value }] : undefined;
  if (host.timeoutUnit === "seconds") {
    const looksLikeMs = timeout >= 2000 && timeout % 1000 === 0;
    return looksLikeMs
      ? [faultOf(wired, "timeout-in-milliseconds", { timeout }, { repair: setTo(timeout / 1000) })]
      : [];
  }
  const confidence = timeout <= HOPELESS_MS ? "certain" : "suspected";
  return timeout <= MOST_SECONDS
    ? [faultOf(wired, "timeout-in-seconds", { timeout }, { confidence, repair: setTo(timeout * 1000) })]
    : [];
}
