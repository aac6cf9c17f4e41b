import { isRefusalExit } from "@canarygate/hosts";
import type { Refusal } from "@canarygate/reading";
import {
  type Branch,
  type Condition,
  type Facts,
  HOLE,
  type Output,
  reachability,
  type Test,
} from "@canarygate/scripts";
import { flowRule, hostOf, meantRefusals, type Rule } from "../checking/index.ts";

export const reasonOnStdout: Rule = flowRule({
  title: "The reason for a refusal is on stdout",
  help: 'After exit 2, Claude Code takes the reason from stderr alone. The refusal holds, but the model sees only "No stderr output".',
  wrongWhen: "You mean to keep the reason from the model, or a program that the hook starts gives it on stderr.",
  effect: "none",
  message: (_, context) =>
    `It prints its reason on stdout and nothing on stderr, so ${hostOf(context)} refuses without saying why.`,
  fix: "Print the reason on stderr.",
  check(subject) {
    const { facts, hook } = subject;
    // What the reader doesn't model may redirect a stream.
    if (hook.background || !facts.complete || facts.unmodelled.length > 0) return undefined;
    return meantRefusals(subject).map((refusal) => {
      const reason = isUnexplained(refusal) && reasonOf(refusal);
      return reason && !mayExplainElsewhere(facts, refusal) && { args: {}, at: reason.site, certain: true };
    });
  },
});

/** The host's reply has a reason if anything may be on stderr by then, or if the host takes it from stdout. */
function isUnexplained({ works, exit, reply, branch }: Refusal): boolean {
  return works && isRefusalExit(exit?.code) && reply.via === "exit" && !reply.reason && !branch.handlesError;
}

/** Only words in the refusal's own branch count, as those further out may be a banner. */
function reasonOf({ printed, branch }: Refusal): Output | undefined {
  return printed.find((output) => output.branch === branch && output.texts.some(({ text }) => /\p{L}/u.test(text)));
}

/** The same run may print a JSON reply, or go on to write to stderr, as a wrapper does or a script that only sets its status. */
function mayExplainElsewhere({ outputs }: Facts, { branch, order }: Refusal): boolean {
  const others = outputs.filter((output) =>
    output.stream === "stdout" ? mayBeJson(output) : output.stream === "stderr" && output.order > order,
  );
  if (others.length === 0) return false;
  const known = testsBehind(branch);
  const mayRun = reachability((test) => known.get(test));
  return others.some((output) => mayRun(output.branch));
}

function mayBeJson({ texts }: Output): boolean {
  return texts.some(({ text }) => {
    const written = text.replaceAll(HOLE, "").trim();
    return written.startsWith("{") || (written === "" && text.includes(HOLE));
  });
}

/** How the tests must have come out for a branch to run. */
function testsBehind(start: Branch): Map<Test, boolean> {
  const known = new Map<Test, boolean>();
  const learn = (condition: Condition, holds: boolean): void => {
    if (condition.kind === "test") known.set(condition.test, holds);
    else if (condition.kind === "not") learn(condition.of, !holds);
    else if ("of" in condition && (condition.of.length === 1 || condition.kind === (holds ? "all" : "any")))
      for (const inner of condition.of) learn(inner, holds);
  };
  for (let branch: Branch | undefined = start; branch; branch = branch.parent) learn(branch.condition, true);
  return known;
}
