import { inputsOf, patternsOf } from "@canarygate/reading";
import { type Test, textAt } from "@canarygate/scripts";
import { flowRule, neverRefuses, type Rule, stopRefusal } from "../checking/index.ts";

export const stopFlagMisread: Rule = flowRule({
  title: "A stop gate always thinks that it has refused already",
  help: "Every stop event has `stop_hook_active`. It is false at a turn's first stop, and true only after a refusal.",
  wrongWhen: "You mean the gate to act only on a stop that follows another hook's refusal.",
  message: "This test of `stop_hook_active` lets the first stop through, where the field is there but false.",
  fix: "Let the stop through only when the field equals `true`.",
  check(subject) {
    if (!stopRefusal(subject)) return undefined;
    const flag = subject.keys.retry;
    const { feeds, tests } = subject.facts;
    // jq prints the flag as `false`, unless a default takes its place.
    const isPrinted = feeds.some(
      ({ name, site }) => name === "jq" && new RegExp(String.raw`\.${flag}['"]?(\s*<<<.*)?$`).test(textAt(site)),
    );
    const atFirstStop = (test: Test): boolean | undefined => {
      const inputs = inputsOf(test);
      const [pattern, ...others] = patternsOf(test) ?? [];
      if (inputs.length === 0 || others.length > 0) return undefined;
      if (inputs.every(({ path, form }) => path.length === 0 && form !== "derived"))
        return test.relation !== "equals" && pattern?.replaceAll('"', "") === flag ? true : undefined;
      if (!isPrinted || !inputs.every(({ path, form }) => path[0] === flag && form === "value")) return undefined;
      if (test.relation === "present") return true;
      return test.relation === "equals" && pattern !== undefined ? pattern === "false" : undefined;
    };
    const test = tests.find((each) => atFirstStop(each) !== undefined);
    if (!test || !neverRefuses(subject, atFirstStop)) return undefined;
    const value = test.relation === "equals" ? true : test.relation === "present" ? "" : undefined;
    return { args: {}, at: test.site, certain: true, experiment: [{ kind: "field", path: [flag], from: { value } }] };
  },
});
