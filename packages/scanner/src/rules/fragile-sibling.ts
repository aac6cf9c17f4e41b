import { type Rule, runRule } from "../checking/index.ts";

export const fragileSibling: Rule<{ tool: string; sibling: string; call: string; routed: boolean }> = runRule({
  title: "The gate misses a second editing tool",
  help: "An agent that is refused one editing tool can make the same change with the other.",
  wrongWhen: "Another hook or a permission rule covers the second tool, or you mean to guard only one.",
  message: ({ tool, call, routed }) =>
    `It guards ${tool}, but ${call} ${routed ? "gets through" : "never reaches it"}.`,
  fix: ({ tool, sibling, routed }, { host }) => {
    const fields = host?.tool(sibling)?.fields?.join(", ");
    return routed
      ? `Read the text from ${sibling}'s input too, which has ${fields}.`
      : `Use the matcher \`${tool}|${sibling}\`.`;
  },
});
