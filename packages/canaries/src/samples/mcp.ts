import type { Host } from "@canarygate/hosts";
import type { Clue } from "../patterns/clues.ts";
import { regexSamples } from "../patterns/regex-samples.ts";
import { samplesOf } from "./ranking.ts";

/** Stands for a wildcard in the matcher while it is expanded. */
const WILD = "§";
const ORDINARY = ["list_items", "get_item"];
const RISKY = ["delete_item", "write_file", "execute_sql", "send_message", "create_item"];

/** Names that an MCP server's tools could have, made from the matcher and the hook's clues. Ordinary ones come first. */
export function mcpToolNames(host: Host, matcher: string, clues: readonly Clue[]): string[] {
  const fragments = samplesOf(clues).filter((text) => /^[\w-]{3,80}$/.test(text));
  const tools = [...ORDINARY, ...fragments.slice(0, 12).flatMap(asToolName), ...RISKY];
  const fromMatcher = regexSamples(matcher.replaceAll(",", "|").replace(/\.[*+]/g, WILD));
  const stems = [...fromMatcher, ...fragments.filter((text) => /^mcp_/.test(text))].map((stem) => stem.trim());
  const names = stems.flatMap((stem) => [
    stem.replaceAll("§", "x"),
    // A matcher may name the tool alone, whatever its server is called.
    ...(/^mcp|§/.test(stem) ? [] : [host.mcpToolName("server", stem)]),
    ...tools.flatMap((tool) => [
      `${stem.replace(/§$/, "").replaceAll("§", "server")}${tool}`,
      host.mcpToolName(stem.replace(/^mcp_+|_*§?$/g, "").replaceAll("§", "") || "server", tool),
    ]),
  ]);
  const generic = tools.map((tool) => host.mcpToolName("server", tool));
  const exactLast = (name: string) => Number(/_x$/.test(name));
  return [...new Set([...names, ...generic])]
    .filter((name) => host.tool(name)?.kind === "mcp")
    .sort((a, b) => exactLast(a) - exactLast(b));
}

function asToolName(fragment: string): string[] {
  const name = fragment.replace(/^_+/, "");
  return /^mcp_/.test(name) ? [] : [name.endsWith("_") ? `${name}item` : name];
}
