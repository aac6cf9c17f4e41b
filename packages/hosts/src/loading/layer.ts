import type { HostName, Scope } from "../model/hook.ts";
import type { FoundHook, Loaded, Path, SettingsDocument } from "../model/load.ts";
import type { Problem } from "../model/problem.ts";
import type { RulesFound } from "../permissions/judge.ts";
import { pointerOf, textOf } from "../values.ts";
import { type Entries, type Entry, joinEntries } from "./entries.ts";
import { lossOf, voidsFile } from "./problems.ts";
import { ACTION_KEYS } from "./strays.ts";

/** One file, with what its host makes of it. */
export interface Layer {
  document: SettingsDocument;
  scope: Scope;
  loaded: boolean;
  /** It would load once the user trusts the project. */
  untrusted?: boolean;
  hooks: FoundHook[];
  problems: Problem[];
}

export interface LayerParts {
  host: HostName;
  document: SettingsDocument;
  scope: Scope;
  found: Entries[];
  /** Faults of the file as a whole. */
  problems: Problem[];
  /** The fields of a hook that depend on the host. */
  options(entry: Entry): Pick<FoundHook, "timeoutMs" | "background" | "env"> & Partial<FoundHook>;
}

export function createLayer({ host, document, scope, found, problems, options }: LayerParts): Layer {
  const { entries, problems: loose } = joinEntries(found);
  const all = new Set([...problems, ...loose, ...entries.flatMap((entry) => entry.problems)]);
  const fatal = [...all].filter(voidsFile);
  // A handler under a misplaced event is found twice, and the later finding says more.
  const distinct = new Map(entries.map((entry) => [pointerOf(entry.path), entry]));
  const hooks = [...distinct.values()].map((entry): FoundHook => {
    // One reason is enough for a hook that is sound itself, and keeps a large broken file's report linear.
    const inherited = entry.problems.some(voidsFile) ? fatal.filter((one) => problems.includes(one)) : fatal;
    const faults = [...new Set([...entry.problems, ...inherited.slice(0, 3)])];
    const loaded = faults.every((problem) => lossOf(problem) === "nothing");
    return { host, scope, ...asWritten(document, entry), ...options(entry), loaded, problems: faults };
  });
  return { document, scope, loaded: fatal.length === 0, hooks, problems: [...problems, ...loose] };
}

function asWritten(document: SettingsDocument, { event, path, handler, group, groupPath }: Entry) {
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
    type: textOf(handler.type) ?? "command",
    command: actionKey ? String(handler[actionKey]) : "",
    handler,
  };
}

export function unload(hook: FoundHook, problem: Problem): void {
  hook.loaded = false;
  if (!hook.problems.includes(problem)) hook.problems.push(problem);
}

/** Keeps a whole file from loading. */
export function exclude(layer: Layer, problem: Problem): Layer {
  layer.loaded = false;
  layer.untrusted = problem.code === "folder-untrusted";
  for (const hook of layer.hooks) unload(hook, problem);
  if (layer.hooks.length > 0) layer.problems.push(problem);
  return layer;
}

/** For a file that the host doesn't open, and whose defects therefore can't keep it from starting. */
export function containLoss({ problems, hooks }: Layer): void {
  for (const { args } of [...problems, ...hooks.flatMap((hook) => hook.problems)]) {
    if ("loss" in args && args.loss === "host") args.loss = "file";
  }
}

/** A file that the host doesn't read from here. It is worth a mention only if it holds hooks. */
export function unread(layer: Layer | undefined, args: Extract<Problem, { code: "file-not-loaded" }>["args"]): Layer[] {
  if (!layer?.hooks.length) return [];
  layer.problems = [];
  containLoss(layer);
  return [exclude(layer, { code: "file-not-loaded", args, position: layer.document.locate(["hooks"], "key") })];
}

/** A plugin that the user has switched off is named, but its hooks are no longer theirs to answer for. */
export function switchedOff(layer: Layer, plugin: string): Layer[] {
  if (layer.hooks.length === 0) return [];
  const problem: Problem = { code: "plugin-disabled", args: { plugin }, position: layer.document.locate([]) };
  return [{ ...layer, loaded: false, hooks: [], problems: [problem] }];
}

/** Stands for a plugin that these settings enable, but that isn't installed. */
export function missingPlugin(document: SettingsDocument, path: Path): Problem {
  return { code: "plugin-missing", args: { plugin: String(path.at(-1)) }, position: document.locate(path, "key") };
}

/** The loaded layer of highest precedence that sets this value. */
export function lastToSet(layers: readonly Layer[], read: (settings: unknown) => unknown): Layer | undefined {
  return layers.findLast((layer) => layer.loaded && read(layer.document.value) !== undefined);
}

export function collect(layers: readonly Layer[], trusted: boolean, rules: RulesFound): Loaded {
  const hooks = layers.flatMap((layer) => layer.hooks);
  const problems = layers.flatMap((layer) => layer.problems);
  const stopper = [...problems, ...hooks.flatMap((hook) => hook.problems)].find((one) => lossOf(one) === "host");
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
    problems: [...problems, ...rules.problems],
    trusted,
  };
}
