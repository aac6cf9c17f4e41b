import { HOLE } from "@canarygate/scripts";
import { type Check, fault, isGate } from "./fault.ts";

const HOLE_IN_STRING = new RegExp(`:\\s*"[^"]*${HOLE}`);
const ESCAPES = /jq .*-\w*R|json\.dumps|JSON\.stringify|\b(sed|tr|awk) .*\\[n"]|\/\/\S*\\[n"]/;

/** Shell replies that take in a check's output, which has many lines, without escaping it. */
export const checkUnescapedReplies: Check = (subject) =>
  subject.refusals.flatMap(({ json, works, site, order }) => {
    const isHandMade = json && !json.record && site.source.language === "shell" && HOLE_IN_STRING.test(json.text);
    if (!isGate(subject) || !works || !isHandMade || ESCAPES.test(site.source.text)) return [];
    const check = subject.facts.exits.findLast((exit) => exit.check && exit.order < order)?.program;
    const isCaptured = subject.facts.outputs.some(({ stream, program }) => stream === "captured" && program === check);
    return check?.[0] && isCaptured
      ? fault(subject, "reply-unescaped", { program: check[0] }, { site, certain: false })
      : [];
  });
