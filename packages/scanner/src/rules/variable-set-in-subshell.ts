import { flowRule, insertBefore, type Rule } from "../checking/index.ts";

export const variableSetInSubshell: Rule<{ name: string }> = flowRule({
  title: "A variable is set in a pipeline",
  help: "A loop at the end of a pipe runs in a subshell, and its variables are gone when it ends.",
  wrongWhen: "The shell runs the end of a pipe in its own process, as zsh does.",
  message: ({ name }) => `This loop sets \`${name}\` in a pipe's subshell, so the code after it sees the old value.`,
  fix: "Feed the loop with `done < <(command)` instead of a pipe.",
  checkGate: ({ facts }) =>
    facts.lostWrites.map(({ name, pipeline }) => ({
      args: { name },
      at: pipeline,
      experiment: [insertBefore(pipeline, "shopt -s lastpipe; ")],
    })),
});
