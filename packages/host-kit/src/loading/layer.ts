import { pointerOf, textOf } from "../common/values.ts";
import type { LoadFault, LoadFaultArguments } from "../model/fault.ts";
import type { HostName, Scope } from "../model/hook.ts";
import type { FoundHook, Loaded, SettingsDocument, SettingsReader } from "../model/load.ts";
import type { RulesFound } from "../permissions/judge.ts";
import { type Entries, type Entry, joinEntries } from "./entries.ts";
import { lossOf, voidsFile } from "./faults.ts";
import { type Grammar, handlerType } from "./grammar.ts";
import { ACTION_KEYS } from "./strays.ts";

/** One file, with what its host makes of it. */
export interface Layer {
  document: SettingsDocument;
  scope: Scope;
  loaded: boolean;
  /** It would load once the user trusts the project. */
  untrusted?: boolean;
  hooks: FoundHook[];
  faults: LoadFault[];
}

export interface LayerParts {
  host: HostName;
  document: SettingsDocument;
  scope: Scope;
  found: Entries[];
  /** Needed where it has aliases for the types of handlers. */
  grammar?: Grammar;
  /** Faults of the file as a whole. */
  faults: LoadFault[];
  /** The fields of a hook that depend on the host. */
  options(entry: Entry): Pick<FoundHook, "timeoutMs" | "background" | "env"> & Partial<FoundHook>;
}

export function createLayer({ host, document, scope, found, grammar, faults, options }: LayerParts): Layer {
  const { entries, faults: loose } = joinEntries(found);
  const all = new Set([...faults, ...loose, ...entries.flatMap((entry) => entry.faults)]);
  const fatal = [...all].filter(voidsFile);
  // A handler under a misplaced event is found twice, and the later finding says more.
  const distinct = new Map(entries.map((entry) => [pointerOf(entry.path), entry]));
  const hooks = [...distinct.values()].map((entry): FoundHook => {
    // One reason is enough for a hook that is sound itself, and keeps a large broken file's report linear.
    const inherited = entry.faults.some(voidsFile) ? fatal.filter((one) => faults.includes(one)) : fatal;
    const own = [...new Set([...entry.faults, ...inherited.slice(0, 3)])];
    const loaded = own.every((fault) => lossOf(fault) === "nothing");
    return { host, scope, ...asWritten(document, entry, grammar), ...options(entry), loaded, problems: own };
  });
  return { document, scope, loaded: fatal.length === 0, hooks, faults: [...faults, ...loose] };
}

function asWritten(document: SettingsDocument, { event, path, handler, group, groupPath }: Entry, grammar?: Grammar) {
  const actionKey = ACTION_KEYS.find((key) => typeof handler[key] === "string");
  const matcherPath = [...groupPath, "matcher"];
  const written = group.matcher !== undefined;
  return {
    file: document.file,
    pointer: pointerOf(path),
    position: document.locate(actionKey ? [...path, actionKey] : path),
    event,
    matcher: textOf(group.matcher) ?? (written && group.matcher !== null ? JSON.stringify(group.matcher) : ""),
    ...(written && { matcherAt: { pointer: pointerOf(matcherPath), position: document.locate(matcherPath) } }),
    type: textOf(handlerType(handler, grammar)) ?? "command",
    command: actionKey ? String(handler[actionKey]) : "",
    handler,
  };
}

export function hooksIn(layers: readonly Layer[]): FoundHook[] {
  return layers.flatMap(({ hooks }) => hooks);
}

/** The layers of a plugin whose source is the project. */
export function asUninstalled(layers: Layer[]): Layer[] {
  for (const hook of hooksIn(layers)) hook.uninstalled = true;
  return layers;
}

export function unload(hook: FoundHook, fault: LoadFault): void {
  hook.loaded = false;
  if (!hook.problems.includes(fault)) hook.problems.push(fault);
}

/** Keeps a whole file from loading. */
export function exclude(layer: Layer, fault: LoadFault): Layer {
  layer.loaded = false;
  layer.untrusted = fault.code === "folder-untrusted";
  for (const hook of layer.hooks) unload(hook, fault);
  if (layer.hooks.length > 0) layer.faults.push(fault);
  return layer;
}

/** For a file that the host doesn't open, and whose faults therefore can't keep it from starting. */
export function containLoss({ faults, hooks }: Layer): void {
  for (const { args } of [...faults, ...hooks.flatMap((hook) => hook.problems)]) {
    if ("loss" in args && args.loss === "host") args.loss = "file";
  }
}

/** Files that the host doesn't read from here. One is worth a mention only if it holds hooks. */
export function unread(layers: readonly Layer[], args: LoadFaultArguments["file-not-loaded"]): Layer[] {
  return layers
    .filter(({ hooks }) => hooks.length > 0)
    .map((layer) => {
      layer.faults = [];
      containLoss(layer);
      return exclude(layer, { code: "file-not-loaded", args, position: layer.document.locate(["hooks"], "key") });
    });
}

/** For managed files that the host reads only if no one but the administrator can change them. */
export function ifProtected(layers: readonly Layer[], reader: SettingsReader): Layer[] {
  return layers.flatMap((layer) =>
    reader.isProtected(layer.document.file) ? layer : unread([layer], { why: "unprotected" }),
  );
}

/** Stands for the trust that a file's hooks lack. `step` is what the user must do, as a sentence. */
export function untrustedFault({ document }: Layer, folder: string, step: string): LoadFault {
  return { code: "folder-untrusted", args: { folder, step }, position: document.locate(["hooks"], "key") };
}

/** A plugin that the user has switched off is named, but its hooks are no longer theirs to answer for. */
export function switchedOff(layer: Layer, plugin: string): Layer[] {
  if (layer.hooks.length === 0) return [];
  const fault: LoadFault = { code: "plugin-disabled", args: { plugin }, position: layer.document.locate([]) };
  return [{ ...layer, loaded: false, hooks: [], faults: [fault] }];
}

/** Why a host passes over a plugin, and what to do about it. */
export type Obstacle = Omit<LoadFaultArguments["plugin-not-loaded"], "plugin">;

/** Keeps all of a plugin's files from loading. The fault stands at its manifest, or else at its first file. */
export function rejectPlugin(
  layers: readonly Layer[],
  plugin: string,
  obstacle: Obstacle,
  manifest?: SettingsDocument,
): void {
  const position = (manifest ?? layers[0]?.document)?.locate([]);
  if (!position) return;
  const fault: LoadFault = { code: "plugin-not-loaded", args: { plugin, ...obstacle }, position };
  for (const layer of layers) layer.loaded = false;
  for (const hook of hooksIn(layers)) unload(hook, fault);
}

/** Notes a handler whose MCP server is none of these. It still counts as loaded, since a flag can add a server. */
export function noteUnknownServer(hook: FoundHook, servers: readonly string[], failsClosed: boolean): void {
  const server = textOf(hook.handler.server);
  if (hook.type !== "mcp_tool" || !hook.loaded || server === undefined || servers.includes(server)) return;
  hook.problems.push({ code: "server-unknown", args: { server, failsClosed }, position: hook.position });
}

export function collect(
  layers: readonly Layer[],
  trusted: boolean,
  rules: RulesFound = { permissions: [], faults: [] },
): Loaded {
  const hooks = hooksIn(layers);
  const faults = layers.flatMap((layer) => layer.faults);
  const stopper = [...faults, ...hooks.flatMap((hook) => hook.problems)].find((one) => lossOf(one) === "host");
  if (stopper) for (const hook of hooks) unload(hook, stopper);
  const files = layers.map(({ document, scope, loaded }) => ({ file: document.file, scope, loaded }));
  const { permissions } = rules;
  if (stopper) for (const rule of permissions) rule.loaded = false;
  const ruleFiles = permissions.filter(({ file }) => !files.some((known) => known.file === file));
  const others = new Map(ruleFiles.map(({ file, scope, loaded }) => [file, { file, scope, loaded }]));
  return {
    files: [...files, ...others.values()],
    hooks,
    permissions,
    problems: [...faults, ...rules.faults],
    trusted,
  };
}
