import { type Check, fault } from "./fault.ts";

/** Stop gates that never ask whether they have refused already. */
export const checkStopLoop: Check = (subject) => {
  const { event, facts, refusals, intent } = subject;
  const refusal = refusals.find(({ works, incidental }) => works && !incidental);
  const isStop = event?.role === "stop" || event?.role === "subagent-stop";
  if (!isStop || intent !== "gate" || !refusal || !facts.complete) return [];
  if (facts.sources.some(({ text }) => /stop_?hook_?active/i.test(text))) return [];
  return [fault(subject, "stop-loop-unguarded", {}, { site: refusal.site, certain: false })];
};
