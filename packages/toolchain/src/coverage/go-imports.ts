import type { Project } from "./packages.ts";

const MAX_FILES = 500;

const answers = new WeakMap<Project["files"], Map<string, Set<string> | undefined>>();

/**
 * The folders of the Go packages that those at these paths import, directly or not. Undefined if that can't be told:
 * there are too many files or none, or a test starts a program, which may be any of the module's.
 */
export function importedByGo(paths: readonly string[], module: string, { files }: Project): Set<string> | undefined {
  const known = answers.get(files) ?? new Map<string, Set<string> | undefined>();
  answers.set(files, known);
  const key = paths.join("\n");
  if (!known.has(key)) known.set(key, follow(paths, module, files));
  return known.get(key);
}

function follow(paths: readonly string[], module: string, files: Project["files"]): Set<string> | undefined {
  const prefix = `"${/^module (\S+)/m.exec(files.read(`${module}/go.mod`) ?? "")?.[1]}`;
  const withSubfolders = new Set(paths.filter((path) => !/\/\*$|\.go$/.test(path)));
  const reached = new Set(paths.map((path) => path.replace(/\/(\*|[^/]+\.go)$/, "")));
  let count = 0;
  for (const folder of reached) {
    const names = files.list?.(folder) ?? [];
    if (names.length === 0 && !withSubfolders.has(folder)) return undefined;
    for (const name of names) {
      if (withSubfolders.has(folder) && !name.includes(".")) {
        for (const set of [reached, withSubfolders]) set.add(`${folder}/${name}`);
      }
      const text = name.endsWith(".go") ? files.read(`${folder}/${name}`) : undefined;
      if (text === undefined) continue;
      if (++count > MAX_FILES || (name.endsWith("_test.go") && text.includes('"os/exec"'))) return undefined;
      for (const rest of text.split(prefix).slice(1)) {
        const path = /^(\/[^"\s]*)?"/.exec(rest);
        if (path) reached.add(module + (path[1] ?? ""));
      }
    }
  }
  return count > 0 ? reached : undefined;
}
