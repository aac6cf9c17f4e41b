import { hostOf, type Rule, runRule } from "../checking/index.ts";

export const inputParsedTwice: Rule<{ field: string }> = runRule({
  title: "The tool's input is parsed as if it were JSON text",
  help: "The event holds a tool's input as an object. Early releases of Copilot CLI sent a string of JSON, so some scripts parse it a second time. That fails, and a script that catches the error lets every call through.",
  wrongWhen: "You run a release of the host that still sends the input as a string.",
  effect: "dead",
  message: ({ field }, context) =>
    `It takes \`${field}\` for a string of JSON, but ${hostOf(context)} sends an object, so the script never sees the call.`,
  fix: ({ field }) => `Use \`${field}\` as it is, and parse it only if it is a string.`,
});
