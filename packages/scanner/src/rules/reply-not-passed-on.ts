import { type Rule, runRule } from "../checking/index.ts";

export const replyNotPassedOn: Rule = runRule({
  title: "The launcher keeps its script's reply",
  help: "The host reads only what the whole command prints. A launcher that captures its script's output has to print it again.",
  wrongWhen: "You only want to log what the script would have refused.",
  effect: "dead",
  message: "The script refuses with a JSON reply, which the launcher captures here and never prints.",
  fix: "Let the script write to the launcher's stdout, or print what was captured.",
});
