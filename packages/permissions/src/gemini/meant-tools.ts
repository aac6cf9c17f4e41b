import { guessedTool, type Host, lookUp, nearest, type RuleCause, toolNames } from "@canarygate/host-kit";
import { matchesWildcard } from "@canarygate/shell";

/** The classes whose names aren't their tools' names followed by `Tool`. */
const CLASSES: Record<string, string> = {
  ShellTool: "run_shell_command",
  EditTool: "replace",
  LSTool: "list_directory",
  GrepTool: "grep_search",
  RipGrepTool: "grep_search",
  WebSearchTool: "google_web_search",
  AgentTool: "invoke_agent",
};

/** The tool that a class of this name implements. `tools.exclude` takes such names, and a policy doesn't. */
export function toolOfClass(name: string, host: Host): string | undefined {
  const snake = name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
  return lookUp(CLASSES, name) ?? toolNames(host).find((tool) => /^[A-Z]/.test(name) && snake === `${tool}_tool`);
}

/** Why no call has this name, with the tools that were meant. The settings also take an MCP tool's own name, of any form. */
export function misnamed(
  name: string,
  host: Host,
  inSettings: boolean,
): { cause: RuleCause; meant: string[] } | undefined {
  const known = [...toolNames(host), ...Object.keys(host.retiredTools)];
  if (known.includes(name) || /^(?:|mcp_|mcp_[^_*][^*]*_)\*$|^mcp_[^_*]+_[^*,|]+$|^discovered_tool_[^*]+$/.test(name))
    return undefined;
  const corrected = (one: string) => misnamed(one, host, inSettings)?.meant ?? [one];
  if (name.trim() !== name) return { cause: "stray-spaces", meant: corrected(name.trim()) };
  if (/[,|]/.test(name)) return { cause: "several-rules", meant: (name.match(/[\w.:*-]+/g) ?? []).flatMap(corrected) };
  if (name.startsWith("mcp__")) return { cause: "unknown-tool", meant: corrected(name.replaceAll("__", "_")) };
  const server = /^mcp_([^_*]+?)(?:_|_?\.?\*)?$/.exec(name)?.[1];
  if (server) return { cause: name.includes("*") ? "tool-wildcard" : "unknown-tool", meant: [`mcp_${server}_*`] };
  if (name.includes("*")) {
    const pattern = name.replace(/^\^|\$$/g, "").replaceAll(".*", "*");
    const meant = pattern === "*" ? [pattern] : toolNames(host).filter((tool) => matchesWildcard(pattern, tool));
    return { cause: "tool-wildcard", meant };
  }
  const bare = name.normalize("NFKC").replace(/^\W+|\W+$/g, "");
  const meant = toolOfClass(bare, host) ?? nearest(bare, known) ?? guessedTool(host, bare);
  // A name in this form may be that of an agent, or of a tool that is newer than our table.
  const mayExist = (inSettings ? /^[\w.:-]+$/ : /^[a-z\d_-]+$/).test(name);
  return meant || !mayExist ? { cause: "unknown-tool", meant: meant ? [meant] : [] } : undefined;
}
