import { type Test, textAt } from "@canarygate/scripts";
import type { Fault } from "../model/fault.ts";
import type { Subject } from "../reading/subject.ts";
import { inputsOf, patternsOf } from "../reading/suppose.ts";
import { type Check, fault, neverRefuses } from "./fault.ts";

const FLAG = "stop_hook_active";

/** Stop gates that never ask whether they have refused already, or that always think so. */
export const checkStopLoop: Check = (subject) => {
  const { event, facts, refusals, intent } = subject;
  const refusal = refusals.find(({ works, incidental }) => works && !incidental);
  const isStop = event?.role === "stop" || event?.role === "subagent-stop";
  if (!isStop || intent !== "gate" || !refusal || !facts.complete) return [];
  if (facts.sources.some(({ text }) => /stop_?hook_?active/i.test(text))) return misreadFlag(subject);
  return [fault(subject, "stop-loop-unguarded", {}, { site: refusal.site, certain: false })];
};

function misreadFlag(subject: Subject): Fault[] {
  const { facts } = subject;
  // jq prints the flag as `false`, unless a default takes its place.
  const isPrinted = facts.feeds.some(
    ({ name, site }) => name === "jq" && /\.stop_hook_active['"]?(\s*<<<.*)?$/.test(textAt(site)),
  );
  const atFirstStop = (test: Test): boolean | undefined => {
    const inputs = inputsOf(test);
    const [pattern, ...others] = patternsOf(test) ?? [];
    if (inputs.length === 0 || others.length > 0) return undefined;
    if (inputs.every(({ path, form }) => path.length === 0 && form !== "derived"))
      return test.relation !== "equals" && pattern?.replaceAll('"', "") === FLAG ? true : undefined;
    if (!isPrinted || !inputs.every(({ path, form }) => path[0] === FLAG && form === "value")) return undefined;
    if (test.relation === "present") return true;
    return test.relation === "equals" && pattern !== undefined ? pattern === "false" : undefined;
  };
  const test = facts.tests.find((each) => atFirstStop(each) !== undefined);
  if (!test || !neverRefuses(subject, atFirstStop)) return [];
  return [fault(subject, "stop-flag-misread", {}, { site: test.site, certain: true })];
}
