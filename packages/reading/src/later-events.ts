import type { Tool } from "@canarygate/hosts";
import type { Subject } from "./study.ts";
import { comparedNames } from "./suppose.ts";

const isInTime = ({ hook, event }: Subject) => event?.refusal === "prevents" && hook.loaded && !hook.background;

/** The scripts that hold its refusals. A refusal in the command itself is named by that command. */
function refusingScripts({ refusals }: Subject): string[] {
  return refusals.filter(({ incidental }) => !incidental).map(({ site: { source } }) => source.file ?? source.text);
}

function takes({ host, hook, event }: Subject, { name }: Tool): boolean {
  return !event?.hasTool || host.readMatcher(hook.event, hook.matcher).test(name) === true;
}

/** Whether its script is told the event's name, or tests it, and so may answer each event in a way of its own. */
function knowsEvent({ hook: { command, args = [], event }, facts, keys }: Subject): boolean {
  return [...command.split(/\s+/), ...args, ...comparedNames(facts, keys.event ?? "")].includes(event);
}

/** A script that refuses a call in time, and is also wired to an event that can't block, only reports there. */
export function excuseLaterEvents(subjects: readonly Subject[]): Subject[] {
  const gates = subjects.filter((subject) => subject.intent === "gate" && isInTime(subject));
  return subjects.map((subject) => {
    const { intent, event, host, hook } = subject;
    if (intent !== "gate" || !event || event.refusal === "prevents") return subject;
    const scripts = new Set(refusingScripts(subject));
    const refusesEarlier = gates.some(
      (gate) =>
        gate.host === host &&
        refusingScripts(gate).some((script) => scripts.has(script)) &&
        (gate.hook.matcher === hook.matcher ||
          knowsEvent(subject) ||
          host.tools.some((tool) => takes(gate, tool) && takes(subject, tool))),
    );
    return refusesEarlier ? { ...subject, intent: event.refusal === "feedback" ? "feedback" : "observer" } : subject;
  });
}
