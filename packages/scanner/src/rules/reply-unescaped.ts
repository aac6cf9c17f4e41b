import { HOLE } from "@canarygate/scripts";
import { flowRule, type Rule } from "../checking/index.ts";

const HOLE_IN_STRING = new RegExp(`:\\s*"[^"]*${HOLE}`);
const ESCAPES = /jq .*-\w*R|json\.dumps|JSON\.stringify|\b(sed|tr|awk) .*\\[n"]|\/\/\S*\\[n"]/;

export const replyUnescaped: Rule<{ program: string }> = flowRule({
  title: "A program's output is pasted into JSON",
  help: "A newline or a quote in the pasted text makes the reply invalid, and the host then ignores the refusal.",
  wrongWhen:
    "The program's output is always one line with no quote in it, or the script escapes it in a way that the reader doesn't know.",
  concernsOneRefusal: true,
  message: ({ program }) =>
    `This JSON is put together by hand, so a newline or a quote in the output of \`${program}\` voids it.`,
  fix: "Build the reply with `jq -n --arg`, or write the reason to stderr and exit 2.",
  checkGate(subject) {
    const { exits, outputs } = subject.facts;
    const checks = exits.filter(
      ({ check, program }) =>
        check && outputs.some((output) => output.stream === "captured" && output.program === program),
    );
    return subject.refusals.map(({ json, works, site, order }) => {
      const isHandMade = json && !json.record && site.source.language === "shell" && HOLE_IN_STRING.test(json.text);
      const program = checks.findLast((exit) => exit.order < order)?.program?.[0];
      return works && isHandMade && program && !ESCAPES.test(site.source.text) && { args: { program }, at: site };
    });
  },
});
