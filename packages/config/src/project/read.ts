import { join, resolve } from "node:path";
import type { Path, SettingsDocument } from "@canarygate/hosts";
import { fatalFaults } from "../documents/document.ts";
import { nearestDocument } from "../documents/nearest.ts";
import { configSchema } from "../model/config-schema.ts";
import type { ConfigFault, ProjectConfig, ProjectConfigResult } from "../model/project-config.ts";
import type { World } from "../model/world.ts";
import { wordIssues } from "./issues.ts";
import { misspeltCalls } from "./misspelt-calls.ts";

const NAME = ".canarygate.json";

/** Reads the nearest `.canarygate.json` from `cwd` up to the git root, and reports all its faults at once. */
export function readProjectConfig(world: Pick<World, "cwd" | "pending">): ProjectConfigResult {
  const cwd = resolve(world.cwd);
  const document = nearestDocument(NAME, world);
  if (document) return { file: document.file, ...check(document), locate: (path) => document.locate(path, "key") };
  return { config: {}, problems: [], locate: () => ({ file: join(cwd, NAME), line: 1, column: 1 }) };
}

function check(document: SettingsDocument): Pick<ProjectConfigResult, "config" | "problems"> {
  const broken = fatalFaults(document);
  if (broken.length > 0) {
    return {
      config: {},
      problems: broken.map(({ cause, position }) => ({ kind: "invalid", path: [], message: cause, position })),
    };
  }
  const value = document.value === undefined ? {} : document.value;
  const issues = wordIssues(configSchema().safeParse(value).error?.issues ?? []);
  const problems: ConfigFault[] = [
    ...issues.map((issue) => ({
      ...issue,
      position: document.locate(issue.path, issue.kind === "invalid" ? "value" : "key"),
    })),
    ...document.repeatedKeys().map(({ path, position }) => {
      return {
        kind: "invalid" as const,
        path,
        message: `"${path.at(-1)}" stands twice, so this one would be lost`,
        position,
      };
    }),
  ].sort((a, b) => a.position.line - b.position.line || a.position.column - b.position.column);
  if (problems.some(({ kind }) => kind === "invalid")) return { config: {}, problems };
  for (const path of [["$schema"], ...problems.map((fault) => fault.path)]) removeKey(value, path);
  const calls = misspeltCalls(value as ProjectConfig).map((call) => ({
    ...call,
    position: document.locate(call.path),
  }));
  for (const { path } of calls.toReversed()) removeKey(value, path);
  return { config: value as ProjectConfig, problems: [...problems, ...calls] };
}

function removeKey(value: unknown, [key = "", ...rest]: Path): void {
  const holder = value as Record<string, unknown>;
  if (rest.length > 0) removeKey(holder[key], rest);
  else if (Array.isArray(value)) value.splice(Number(key), 1);
  else delete holder[key];
}
