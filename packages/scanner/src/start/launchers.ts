import { readOptions } from "@canarygate/shell";
import { textValue } from "../trace/value.ts";
import { type Argument, argumentOf } from "./argument.ts";

interface Launcher {
  /** The subcommands after which the command stands. An empty one means that it follows at once. */
  verbs: readonly string[];
  valued?: string;
}

const PYTHON_TOOLS = "--with --python -p --project --directory --from --env-file --group --extra --package --index";
const NODE_TOOLS = "-p --package --prefix -C --dir --cwd --filter -F -w";

/** Programs that set up an environment, and then run the rest of their arguments in it. */
const LAUNCHERS: Record<string, Launcher> = {
  uv: { verbs: ["run"], valued: PYTHON_TOOLS },
  uvx: { verbs: [""], valued: PYTHON_TOOLS },
  poetry: { verbs: ["run"], valued: "-C --directory" },
  pipenv: { verbs: ["run"] },
  pipx: { verbs: ["run"] },
  pdm: { verbs: ["run"] },
  pixi: { verbs: ["run"], valued: "-e --environment" },
  conda: { verbs: ["run"], valued: "-n --name -p" },
  bundle: { verbs: ["exec"] },
  mise: { verbs: ["exec", "x"] },
  npx: { verbs: [""], valued: NODE_TOOLS },
  bunx: { verbs: [""], valued: NODE_TOOLS },
  pnpx: { verbs: [""], valued: NODE_TOOLS },
  npm: { verbs: ["exec", "x"], valued: NODE_TOOLS },
  pnpm: { verbs: ["exec", "dlx"], valued: NODE_TOOLS },
  yarn: { verbs: ["exec", "dlx"], valued: NODE_TOOLS },
  bun: { verbs: ["x"], valued: NODE_TOOLS },
};

function operands(args: readonly Argument[], valued: string | undefined): Argument[] {
  return readOptions(args, { valued, stopAtOperand: true }).operands;
}

/** The command that a launcher such as `uv run` or `npx` starts. */
export function launchedCommand(name: string, args: readonly Argument[]): Argument[] | undefined {
  const launcher = Object.hasOwn(LAUNCHERS, name) ? LAUNCHERS[name] : undefined;
  if (!launcher) return undefined;
  let words = operands(args, launcher.valued);
  if (!launcher.verbs.includes("")) {
    const [verb, ...rest] = words;
    if (verb?.text === "tsx" || verb?.text === "ts-node" || verb?.text === "node") return words;
    if (!launcher.verbs.includes(verb?.text ?? "")) return undefined;
    words = operands(
      name === "mise" ? rest.slice(rest.findIndex(({ text }) => text === "--") + 1) : rest,
      launcher.valued,
    );
  }
  const [first, ...rest] = words;
  if (!first) return undefined;
  const named = (text: string) => argumentOf(textValue(text), first.site);
  if (first.text.endsWith(".py")) return [named("python"), ...words];
  return /^[\w-]+@[\w.^~]+$/.test(first.text) ? [named(first.text.replace(/@.*/, "")), ...rest] : words;
}

/** The name of the package script that a package manager is asked to run, and the folder that it is told to use. */
export function packageScript(
  name: string,
  args: readonly Argument[],
): { script: string; folder?: string } | undefined {
  if (!/^(npm|pnpm|yarn|bun)$/.test(name)) return undefined;
  const options = readOptions(args, { valued: NODE_TOOLS });
  const [first, second] = options.operands;
  const script = /^run(-script)?$/.test(first?.text ?? "") ? second : name === "npm" ? undefined : first;
  return script && { script: script.text, folder: options.values("--prefix -C --dir --cwd")[0]?.text };
}
