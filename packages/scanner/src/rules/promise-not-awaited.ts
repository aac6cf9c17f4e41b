import { textAt } from "@canarygate/scripts";
import { flowRule, insertAfter, insertBefore, type Rule } from "../checking/index.ts";

export const promiseNotAwaited: Rule<{ call: string }> = flowRule({
  title: "The result of an async function is used without `await`",
  help: "An async function gives a promise, and not its result. A promise has none of the result's fields and always counts as true, so a test of it goes the same way for every call.",
  wrongWhen: "The script means to look at the promise itself.",
  message: ({ call }) =>
    `\`${call}\` is async and is not awaited, so the script looks at a promise instead of its result.`,
  fix: "Put `await` before the call.",
  checkGate: ({ facts }) =>
    facts.unawaited.map((at) => ({
      args: { call: `${textAt(at).split("(")[0]}()` },
      at,
      experiment: [insertBefore(at, "(await "), insertAfter(at, ")")],
    })),
});
