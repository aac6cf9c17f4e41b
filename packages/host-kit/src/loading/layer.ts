import { pointerOf, textOf } from "../common/values.ts";
import type { LoadFault } from "../model/fault.ts";
import type { HostName, Scope } from "../model/hook.ts";
import type { FoundHook, Loaded, Path, SettingsDocument } from "../model/load.ts";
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

/** A file that the host doesn't read from here. It is worth a mention only if it holds hooks. */
export function unread(
  layer: Layer | undefined,
  args: Extract<LoadFault, { code: "file-not-loaded" }>["args"],
): Layer[] {
  if (!layer?.hooks.length) return [];
  layer.faults = [];
  containLoss(layer);
  return [exclude(layer, { code: "file-not-loaded", args, position: layer.document.locate(["hooks"], "key") })];
}

/** A plugin that the user has switched off is named, but its hooks are no longer theirs to answer for. */
export function switchedOff(layer: Layer, plugin: string): Layer[] {
  if (layer.hooks.length === 0) return [];
  const fault: LoadFault = { code: "plugin-disabled", args: { plugin }, position: layer.document.locate([]) };
  return [{ ...layer, loaded: false, hooks: [], faults: [fault] }];
}

/** Keeps all of a plugin's files from loading. */
export function rejectPlugin(layers: readonly Layer[], fault: LoadFault): Layer[] {
  for (const hook of layers.flatMap((layer) => layer.hooks)) unload(hook, fault);
  return layers.map((layer) => ({ ...layer, loaded: false }));
}

/** Notes a handler whose MCP server is none of these. It still counts as loaded, since a flag can add a server. */
export function noteUnknownServer(hook: FoundHook, servers: readonly string[], failsClosed: boolean): void {
  const server = textOf(hook.handler.server);
  if (hook.type !== "mcp_tool" || !hook.loaded || server === undefined || servers.includes(server)) return;
  hook.problems.push({ code: "server-unknown", args: { server, failsClosed }, position: hook.position });
}

/** Stands for a plugin that these settings enable, but that isn't installed. */
export function missingPlugin({ document, scope }: Layer, path: Path): LoadFault {
  return {
    code: "plugin-missing",
    args: { plugin: String(path.at(-1)), scope },
    position: document.locate(path, "key"),
  };
}

/** Stands for the switch at this path, which turns off one hook or all. `setting` is the switch as a user would write it. */
export function switchFault({ document }: Layer, path: Path, setting: string, only: "this" | "all" = "all"): LoadFault {
  return { code: "hooks-disabled", args: { setting, only }, position: document.locate(path, "key") };
}

/** The loaded layer of highest precedence that sets this value. */
export function lastToSet(layers: readonly Layer[], read: (settings: unknown) => unknown): Layer | undefined {
  return layers.findLast((layer) => layer.loaded && read(layer.document.value) !== undefined);
}

export function collect(layers: readonly Layer[], trusted: boolean, rules: RulesFound): Loaded {
  const hooks = layers.flatMap((layer) => layer.hooks);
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
