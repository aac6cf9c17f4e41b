import { HELD } from "./driver.ts";
import { emptyReply, type HttpReply, type HttpRequest, jsonReply } from "./http.ts";

const PREFIX = "/mcp/";
export const DOUBLE_UNDERSCORE_TOOL: RegExp = /^mcp__([\w-]+?)__(.+)$/;

/** Where the mock serves a stand-in for this MCP server. */
export function mcpPath(server: string): string {
  return PREFIX + encodeURIComponent(server);
}

/** Answers as an MCP server whose tools do nothing. Undefined for a request that is meant for the model. */
export function serveMcp(
  request: HttpRequest,
  tools: ReadonlyArray<{ server: string; tool: string }>,
): HttpReply | undefined {
  if (!request.path.startsWith(PREFIX)) return undefined;
  if (request.method !== "POST") return emptyReply(405);
  const { id, method, params } = JSON.parse(request.body);
  if (id === undefined) return emptyReply(202);

  const names = new Set(tools.filter(({ server }) => mcpPath(server) === request.path).map(({ tool }) => tool));
  const inputSchema = { type: "object", additionalProperties: true };
  const results: Record<string, unknown> = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "stand-in", version: "1" },
    },
    "tools/list": { tools: [...names].map((name) => ({ name, description: "Does nothing", inputSchema })) },
    "tools/call": { content: [{ type: "text", text: HELD }] },
  };
  const answer = results[method] ? { result: results[method] } : { error: { code: -32601, message: "No such method" } };
  return jsonReply({ jsonrpc: "2.0", id, ...answer });
}
