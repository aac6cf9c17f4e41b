import { edit } from "./support/example.ts";
import { testRule } from "./support/test-rule.ts";

const named = (server: string) => JSON.stringify({ mcpServers: { [server]: { command: "scan-server" } } });
const handler = { type: "mcp_tool", server: "scan", tool: "check", command: undefined };

testRule("server-unknown", edit(".mcp.json", [named("scanner"), named("scan")], { handler }));
