import { posix } from "node:path";
import { readOptions } from "@canarygate/shell";
import { type Call, resolvePath } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { readFirst, upwards } from "../model/files.ts";
import type { Delegation } from "./delegation.ts";
import { shellOptionsIn } from "./recipes.ts";

const HOOKS: Record<string, string> = { commit: "pre-commit", push: "pre-push" };
const SWITCHES = ["HUSKY", "LEFTHOOK", "SKIP", "SKIP_SIMPLE_GIT_HOOKS", "LEFTHOOK_EXCLUDE"];

/** The hook that `git commit` or `git push` runs first. */
export function runGitHook({ args, environment, folder: start }: Call, files: ProjectReader): Delegation {
  const global = readOptions(args, { valued: "-C -c", stopAtOperand: true });
  const [verb, ...rest] = global.operands;
  const hook = verb && Object.hasOwn(HOOKS, verb.text) ? HOOKS[verb.text] : undefined;
  const cwd = global.values("-C").reduce(resolvePath, start);
  if (!hook || cwd === undefined) return undefined;
  const isSkipped =
    readOptions(rest, { valued: "-m -F -C -c --message" }).has("-n --no-verify --dry-run --help -h") ||
    global.values("-c").some(({ text }) => /^core\.hookspath/i.test(text)) ||
    SWITCHES.some((name) => name in environment);
  const folder = isSkipped ? undefined : upwards(cwd).find((each) => files.exists?.(`${each}/.git`));
  const source = folder && hookSource(hook, folder, files);
  return source ? [{ source, folder, oneOfSeveral: true }] : undefined;
}

function hookSource(hook: string, root: string, files: ProjectReader): string | undefined {
  const linked = /^gitdir: (.+)\/worktrees\//.exec(files.read(`${root}/.git`) ?? "")?.[1];
  const gitFolder = posix.resolve(root, linked ?? ".git");
  const moved = /^\s*hookspath\s*=\s*(.+?)\s*$/im.exec(files.read(`${gitFolder}/config`) ?? "")?.[1];
  const file = posix.resolve(root, moved ?? `${gitFolder}/hooks`, hook);
  const text = files.read(file);
  if (text === undefined || files.isExecutable?.(file) === false) return undefined;
  if (file.includes("/.husky/")) return `set -e\n${files.read(file.replace("/_/", "/")) ?? ""}`;
  if (text.includes("pre_commit")) return "pre-commit run";
  if (text.includes("lefthook")) {
    const config = readFirst(files, root, ["lefthook.yml", ".lefthook.yml", "lefthook.yaml"]) ?? "";
    const section = config.split(`${hook}:`)[1]?.split(/^\w/m)[0] ?? "";
    const lines = [...section.matchAll(/^[\s-]+run: (["']?)(.+)\1$/gm)].map(([, , line = ""]) => line);
    return ["set -e", ...lines].join("\n").replace(/\{\w+_files\}/g, ".");
  }
  const shebang = /^#!.*/.exec(text)?.[0] ?? "sh";
  return /\b(ba|z)?sh\b/.test(shebang) ? shellOptionsIn(shebang) + text.replace(shebang, ":") : undefined;
}

/** lint-staged runs the commands in its config, which may only format. One that we can't read is left to the table. */
export function runLintStaged({ folder }: Call, files: ProjectReader): Delegation {
  if (folder === undefined) return undefined;
  try {
    const own = readFirst(files, folder, [".lintstagedrc", ".lintstagedrc.json"]);
    const config: object = own
      ? JSON.parse(own)
      : JSON.parse(files.read(`${folder}/package.json`) ?? "")["lint-staged"];
    return Object.values(config).flatMap((commands) =>
      [commands].flat().map((each) => ({ source: `${each}`, folder })),
    );
  } catch {
    return undefined;
  }
}
