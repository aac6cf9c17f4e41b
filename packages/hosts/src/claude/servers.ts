import { join, resolve } from "node:path";
import { foldersUpFrom } from "@canarygate/files";
import type { FoundHook, LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import { isRecord, noteUnknownServer, recordAt, unload } from "@canarygate/host-kit";
import { failsClosed } from "./grammar.ts";
import type { Plugin } from "./plugins.ts";

/** Checks the MCP servers that hooks name against those that are set up. `managed` is the folder of managed settings. */
export function checkServers(
  { reader, startDir }: LoadRequest,
  hooks: readonly FoundHook[],
  plugins: readonly Plugin[],
  state: SettingsDocument | undefined,
  managed: string,
): void {
  const concerned = hooks.filter(({ type, matcher }) => type === "mcp_tool" || matcher.includes("mcp__"));
  // The state file can outgrow our limit, and may then hold any server.
  if (concerned.length === 0 || state?.faults.some(({ kind }) => kind === "unreadable")) return;
  const namesIn = (value: unknown) => Object.keys(recordAt(value, "mcpServers"));
  const files = [
    ...foldersUpFrom(startDir).map((folder) => join(folder, ".mcp.json")),
    join(managed, "managed-mcp.json"),
  ];
  const projects = Object.values(recordAt(state?.value, "projects"));
  const plain = [state?.value, ...projects, ...files.map((file) => reader.read(file)?.value)].flatMap(namesIn);
  const ofPlugins = plugins.flatMap(({ id, root, manifest }) => {
    const named = [".mcp.json", recordAt(manifest?.value).mcpServers].flat();
    const tables = named.map((one) => (typeof one === "string" ? reader.read(resolve(root, one))?.value : one));
    const servers = tables
      .filter(isRecord)
      .flatMap((table) => ("mcpServers" in table ? namesIn(table) : Object.keys(table)));
    return servers.map((server) => ({ server, root, scoped: `plugin:${id.split("@")[0]}:${server}` }));
  });

  for (const hook of concerned) {
    const own = ofPlugins.filter(({ root }) => root === hook.root).map(({ server }) => server);
    noteUnknownServer(hook, [...plain, ...own, ...ofPlugins.map(({ scoped }) => scoped)], failsClosed(hook));
    const missed = hook.matcher.split("|").map((part) => {
      const server = /^\^?\(?mcp__([\w-]+?)__/.exec(part.trim())?.[1] ?? "";
      return plain.includes(server)
        ? undefined
        : ofPlugins.find((one) => one.server === server && one.root === hook.root);
    });
    const [first] = missed;
    if (!first || missed.includes(undefined) || !hook.matcherAt) continue;
    const args = { server: first.server, prefixed: first.scoped.replace(/[^\w-]/g, "_") };
    unload(hook, { code: "matcher-misses-plugin-server", args, position: hook.matcherAt.position });
  }
}
