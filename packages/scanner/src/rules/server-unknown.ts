import { HOST_DIFFERS, type HostRule, hostOf, wiringRule } from "../checking/index.ts";

export const serverUnknown: HostRule<"server-unknown"> = wiringRule({
  title: "A handler calls an MCP server that is not set up",
  help: "A handler of type `mcp_tool` fails if its server isn't connected. The call then goes ahead, or is always refused if the handler has `onFailure` set to `block`.",
  wrongWhen: `A flag or your account adds the server. ${HOST_DIFFERS}`,
  effect: "none",
  message: ({ server, failsClosed }, context) =>
    `No settings file has an MCP server named ${server}, so ${hostOf(context)} ${failsClosed ? "refuses" : "lets through"} every call that this handler gets.`,
  fix: ({ server }) => `Set up the server ${server}, or correct its name.`,
});
