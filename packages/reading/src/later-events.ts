import type { Tool } from "@canarygate/hosts";
import type { Subject } from "./study.ts";

const isInTime = ({ hook, event }: Subject) => event?.refusal === "prevents" && hook.loaded && !hook.background;

/** The scripts that hold its refusals. A refusal in the command itself is named by that command. */
function refusingScripts({ refusals }: Subject): string[] {
  return refusals.filter(({ incidental }) => !incidental).map(({ site: { source } }) => source.file ?? source.text);
}

function takes({ host, hook, event }: Subject, { name }: Tool): boolean {
  return !event?.hasTool || host.readMatcher(hook.event, hook.matcher).test(name) === true;
}

/** Whether its command is told the event, and each of its refusals is a reply that names the gate's event instead. */
function repliesFor({ hook: { command, args = [], event }, refusals }: Subject, gate: Subject): boolean {
  const isTold = [...command.split(/\s+/), ...args].includes(event);
  return isTold && refusals.every(({ incidental, json }) => incidental || json?.text.includes(gate.hook.event));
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
          repliesFor(subject, gate) ||
          host.tools.some((tool) => takes(gate, tool) && takes(subject, tool))),
    );
    return refusesEarlier
      ? { ...subject, refusesEarlier, intent: event.refusal === "feedback" ? "feedback" : "observer" }
      : subject;
  });
}
