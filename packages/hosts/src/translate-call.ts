import type { Call, Host, Tool, ToolArguments } from "@canarygate/host-kit";
import { hosts } from "./registry.ts";

/** Values that show which field of a tool's input holds each argument. */
const MARKS = { subject: "\0subject", content: "\0content", replaces: "\0replaces" };

/**
 * A call that was written for another host, in the names of one that borrows that host's hooks. It lets one declared
 * canary serve both. Any other call is returned as it is.
 */
export function translateCall(host: Host, call: Call): Call {
  const { tool: name, input = {} } = call;
  if (!host.borrows || name === undefined || host.tool(name)) return call;
  const theirs = hosts.flatMap((other) => other.tools).find((tool) => tool.name === name);
  const matcher = host.readMatcher(host.events.find(({ toolAliases }) => toolAliases)?.name ?? "", name);
  const ours = theirs && host.tools.find((tool) => matcher.test(tool.name));
  if (!theirs || !ours) return call;
  const args = argumentsIn(input, theirs);
  const isInOurFields = Object.keys(input).every((field) => ours.fields?.includes(field));
  return { ...call, tool: ours.name, input: isInOurFields ? input : ours.input({ subject: "", ...args }) };
}

function argumentsIn(input: Record<string, unknown>, tool: Tool): Partial<ToolArguments> {
  const fields = Object.entries(tool.input(MARKS));
  return Object.fromEntries(
    Object.entries(MARKS).flatMap(([argument, mark]) => {
      const [field = ""] = fields.find(([, value]) => value === mark) ?? [];
      return typeof input[field] === "string" ? [[argument, input[field]]] : [];
    }),
  );
}
