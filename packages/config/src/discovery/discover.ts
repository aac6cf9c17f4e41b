import { dirname, resolve } from "node:path";
import { realPath, withSlashes } from "@canarygate/files";
import { type Host, hostNamed, hostOfFile, hosts, type Loaded, type SettingsReader } from "@canarygate/hosts";
import { findRepository } from "../files/repository.ts";
import type { Discovery, DiscoveryOptions } from "../model/discovery.ts";
import { assignIds } from "./ids.ts";
import { createReader } from "./reader.ts";

/** Finds every hook that the hosts would load from here, and those that they would pass over, with why. */
export function discover(options: DiscoveryOptions): Discovery {
  const { env, systemRoot, platform = process.platform, assumeTrusted = false } = options;
  const [cwd, home] = [resolve(options.cwd), resolve(options.home)];
  const reader = createReader(options);
  const settings = options.settings === undefined ? undefined : resolve(cwd, options.settings);
  const candidates = options.hosts ? [...new Set(options.hosts)].map(hostNamed) : hosts;
  const named = options.hosts !== undefined;
  const chosen = settings ? hostFor(settings, candidates, reader) : candidates;
  const startDir = (settings && projectOf(settings, home)) ?? cwd;
  const repository = findRepository(startDir);

  const request = { reader, startDir, repository, home, env, platform, systemRoot, settings, assumeTrusted, named };
  const everything = chosen.map((host) => {
    return { host: host.name, ...(settings && !reader.read(settings) ? missing(settings) : host.load(request)) };
  });
  const results = everything.map((loaded) => ({ ...loaded, ...withoutOthersPlugins(loaded, everything) }));
  return {
    startDir,
    projectRoot: repository?.root ?? startDir,
    trustedBy: results.filter(({ trusted }) => trusted).map(({ host }) => host),
    files: results.flatMap(({ host, files }) => files.map((file) => ({ host, ...file }))),
    hooks: assignIds(results.flatMap(({ hooks }) => hooks)),
    permissions: results.flatMap(({ permissions }) => permissions),
    problems: results.flatMap(({ host, problems }) => problems.map((fault) => ({ ...fault, host }))),
  };
}

/** Hosts look for a plugin's hooks in the same file. One that knows none of its events, where another does, isn't its host. */
function withoutOthersPlugins(own: Loaded, all: readonly Loaded[]): Omit<Loaded, "trusted" | "permissions"> {
  const knows = (file: string) => (loaded: Loaded) =>
    loaded.hooks.some((hook) => hook.file === file && hook.problems.every(({ code }) => code !== "event-unknown"));
  const others = own.files
    .filter(({ file, scope }) => scope === "plugin" && !knows(file)(own) && all.some(knows(file)))
    .map(({ file }) => file);
  const isOwn = ({ file }: { file: string }) => !others.includes(file);
  return {
    files: own.files.filter(isOwn),
    hooks: own.hooks.filter(isOwn),
    problems: own.problems.filter(({ position }) => isOwn(position)),
  };
}

/** By the file's path or, failing that, the host that has the most of its events. */
function hostFor(file: string, candidates: readonly Host[], reader: SettingsReader): Host[] {
  const owner = hostOfFile(file);
  if (owner && candidates.includes(owner)) return [owner];
  const { hooks } = (reader.read(file)?.value ?? {}) as { hooks?: object };
  const written = Object.keys(hooks ?? {});
  const known = (host: Host) => host.events.filter(({ name }) => written.includes(name)).length;
  return candidates.toSorted((a, b) => known(b) - known(a)).slice(0, 1);
}

/** The folder that holds the host's folder that a file lies directly in, unless that is the home. */
function projectOf(file: string, home: string): string | undefined {
  const host = hosts.find(({ folder }) => withSlashes(dirname(file)).endsWith(`/${folder}`));
  const project = host && resolve(dirname(file), host.folder.replace(/[^/]+/g, ".."));
  return project && realPath(project) !== realPath(home) ? project : undefined;
}

function missing(file: string): Loaded {
  const position = { file, line: 1, column: 1 };
  return {
    files: [{ file, scope: "flag", loaded: false }],
    hooks: [],
    permissions: [],
    problems: [{ code: "settings-unreadable", args: { cause: "there is no such file" }, position }],
    trusted: false,
  };
}
