import { join } from "node:path";
import { foldersUpFrom } from "@canarygate/files";
import type { FoundHook, LoadRequest, SettingsDocument } from "@canarygate/host-kit";
import { noteUnknownServer, pluginServers, recordAt, unload } from "@canarygate/host-kit";
import { failsClosed } from "./grammar.ts";
import type { Plugin } from "./plugins.ts";

/** Gives hooks their plugin's MCP servers, and checks those that they name. `managed` is the folder of managed settings. */
export function checkServers(
  request: LoadRequest,
  hooks: readonly FoundHook[],
  plugins: readonly Plugin[],
  state: SettingsDocument | undefined,
  managed: string,
): void {
  const { reader, startDir } = request;
  const ofPlugins = plugins.flatMap(({ id, root, manifest }) =>
    pluginServers(request, root, manifest).map(({ name, start }) => ({
      server: name,
      start,
      root,
      scoped: `plugin:${id.split("@")[0]}:${name}`,
    })),
  );
  for (const hook of hooks) {
    const servers = ofPlugins.flatMap(({ root, start }) => (root === hook.root && start) || []);
    if (servers.length > 0) hook.servers = servers;
  }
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
