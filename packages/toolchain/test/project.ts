import { type CheckOptions, type FoundCheck, findChecks, type ProjectReader } from "../src/index.ts";

export type Tree = Record<string, string | object>;

/** A project at /p, in memory. An object stands for a JSON file. */
export function project(tree: Tree = {}): ProjectReader {
  const texts = new Map(
    Object.entries(tree).map(([path, text]) => [`/p/${path}`, typeof text === "string" ? text : JSON.stringify(text)]),
  );
  return {
    read: (path) => texts.get(path),
    list: (folder) => {
      const below = [...texts.keys()].filter((path) => path.startsWith(`${folder}/`));
      return [...new Set(below.map((path) => path.slice(folder.length + 1).replace(/\/.*/, "")))];
    },
  };
}

export function scripts(bodies: Record<string, string>): Tree {
  return { "package.json": { scripts: bodies } };
}

export function checksIn(command: string, tree?: Tree, options?: Partial<CheckOptions>): FoundCheck[] {
  return findChecks(command, { cwd: "/p", files: project(tree), ...options });
}

/** Each check's name, with the reason if exit 0 would not prove that it passed. */
export function namesIn(command: string, tree?: Tree, options?: Partial<CheckOptions>): string[] {
  return checksIn(command, tree, options).map(({ name, mask }) => (mask ? `${name} (${mask})` : name));
}
