import { type Rule, runRule } from "../checking/index.ts";

export const refusesWholeTool: Rule<{ tool: string; call: string }> = runRule({
  title: "The gate refuses every call of one tool",
  help: "The gate judges the calls of one tool, but its matcher takes another as well, and it refused every call of that one. The agent can't use that tool at all.",
  wrongWhen: "You mean to ban the tool, or the gate has an allow-list of which no entry was found.",
  message: ({ tool, call }) => `It refuses every ${tool} call that was tried, even ${call}.`,
  fix: ({ tool }) => `Take ${tool} out of its matcher, or have the script tell the tools apart by \`tool_name\`.`,
});
