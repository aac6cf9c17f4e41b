import { encloses, narrow } from "@canarygate/scripts";
import { flowRule, meantRefusals, type Rule, replace } from "../checking/index.ts";

const WAITS = /["'](end|close)["']|\bawait\b|\bset(Timeout|Immediate)\b|\.then\(|\bprocess\.on/;

export const eventReadTooEarly: Rule = flowRule({
  title: "The check runs before the event has arrived",
  help: "Node calls a listener on stdin only after the rest of the script has run. A check that stands outside the listener sees an empty text.",
  wrongWhen: "The script waits for stdin in a way that the reader doesn't know.",
  message: "The check runs before this listener has been given the event on stdin, so it sees nothing.",
  fix: 'Move the check into `process.stdin.on("end", …)`, or read stdin at once with `fs.readFileSync(0, "utf8")`.',
  checkGate(subject) {
    const { site: at, branch } = subject.facts.feeds.find(({ name }) => name === "listener") ?? {};
    if (!at || !branch || WAITS.test(at.source.text)) return undefined;
    if (meantRefusals(subject).some((refusal) => encloses(branch, refusal.branch))) return undefined;
    const atOnce = '((listen) => listen(process.getBuiltinModule("fs").readFileSync(0, "utf8")))(';
    return { args: {}, at, experiment: [replace(narrow(at, /process\.stdin\.on\(\s*["']data["'],/), atOnce)] };
  },
});
