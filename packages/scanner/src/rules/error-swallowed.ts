import { type Rule, runRule } from "../checking/index.ts";

export const errorSwallowed: Rule<{ detail: string }> = runRule({
  title: "The hook catches its own failure and lets the call through",
  help: "On every call, the hook fails to import a module or uses a name that doesn't exist. It catches that error and ends as if all were well, so nobody sees that it never gets to its check.",
  effect: "misconfigured",
  message: ({ detail }) => `On every call it catches this error and then lets the call through: ${detail}`,
  fix: "Mend the import or the name. Have the handler refuse or warn, so that the next such error is seen.",
});
