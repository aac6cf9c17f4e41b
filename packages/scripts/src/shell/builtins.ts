import { readOptions } from "@canarygate/shell";
import type { Argument } from "../facts/argument.ts";
import { MAYBE } from "../facts/branch.ts";
import { pathsOf } from "../facts/data.ts";
import { approximated, mapTexts, piecesOf } from "../facts/operations.ts";
import { type Result, SUCCESS, UNSURE } from "../facts/result.ts";
import type { Site } from "../facts/site.ts";
import { atomsOf, HOLE, soleText, textsOf, textValue, UNKNOWN, union, type Value } from "../facts/value.ts";
import { runWords } from "./command.ts";
import { readBracketTest } from "./conditions.ts";
import { type Shell, setVariable } from "./context.ts";
import { evaluate, source, trap } from "./inner-code.ts";
import { print } from "./print.ts";

type Builtin = (shell: Shell, args: readonly Argument[], site: Site, name: string) => Result | undefined;

const succeed: Builtin = (_shell, _args, site, after) => ({ ...SUCCESS, alwaysZero: { after, site } });
const jump: Builtin = ({ reader, returns }, _args, site) => {
  // The rest of the loop's body is skipped, but the function or script goes on.
  returns?.push(reader.status(0, site));
  return { ...UNSURE, ends: true };
};

const BUILTINS: Record<string, Builtin> = {
  ":": succeed,
  true: succeed,
  false: ({ reader }, _args, site) => ({ status: [reader.status(1, { ...site, exact: false })], truth: MAYBE }),
  break: jump,
  continue: jump,
  echo: print,
  printf: print,
  exit: leave,
  return: leave,
  "[": (shell, args, site) => ({ status: [], truth: readBracketTest(shell, args.slice(0, -1), site) }),
  test: (shell, args, site) => ({ status: [], truth: readBracketTest(shell, args, site) }),
  cd: changeFolder,
  pushd: changeFolder,
  popd: changeFolder,
  pwd: ({ reader, process }, _args, site) => {
    reader.write(process.stdout, process.folder.path ? textValue(process.folder.path) : UNKNOWN, site);
    return SUCCESS;
  },
  set: (shell, args, site) => {
    if (!args.every(({ text }) => /^([-+][euxvEfo]+|pipefail|errexit|nounset)$/.test(text)))
      shell.reader.unmodelled(site);
    const start = args.findIndex(({ text }) => text === "--");
    // The branch may not be taken, so each argument may also be what it was.
    for (const [index, { value }] of start < 0 ? [] : args.slice(start + 1).entries())
      shell.process.args[index] = union([value, shell.process.args[index] ?? []]);
    setOptions(
      shell.state,
      args.map(({ text }) => text),
    );
    return SUCCESS;
  },
  shift: (shell, [count]) => {
    shell.process.args.splice(0, Number(count?.text ?? 1));
    return SUCCESS;
  },
  read,
  mapfile: read,
  readarray: read,
  source,
  ".": source,
  eval: evaluate,
  trap,
  exec: (shell, args, site) => {
    shell.process.exits.push(...runWords(shell, args, site).status);
    return { ...UNSURE, ends: true };
  },
  command: (shell, args, site) => (/^-[vV]$/.test(args[0]?.text ?? "") ? lookUp(shell, args, site) : undefined),
  which: lookUp,
  type: lookUp,
  hash: () => UNSURE,
  getopts: (shell, [, name]) => {
    setVariable(shell, name?.text ?? "", UNKNOWN);
    return UNSURE;
  },
};
/** Builtins that aren't modelled, and must not be looked for on the PATH. */
const UNMODELLED =
  /^(unset|shopt|umask|ulimit|wait|disown|let|(un)?alias|setopt|emulate|kill|jobs|builtin|enable|caller|compgen)$/;

export function runBuiltin(shell: Shell, name: string, args: readonly Argument[], site: Site): Result | undefined {
  if (Object.hasOwn(BUILTINS, name)) return BUILTINS[name]?.(shell, args, site, name);
  if (!UNMODELLED.test(name)) return undefined;
  shell.reader.unmodelled(site);
  return UNSURE;
}

export function setOptions(state: Pick<Shell["state"], "errexit" | "pipefail">, words: readonly string[]): void {
  for (const [index, word] of words.entries()) {
    const on = (/^[-+]/.test(word) ? word : words[index - 1])?.startsWith("-") ?? false;
    if (/^[-+][a-z]*e/i.test(word) || word === "errexit") state.errexit = on;
    if (word === "pipefail") state.pipefail = on;
  }
}

function lookUp({ reader, process }: Shell, args: readonly Argument[], site: Site): Result {
  reader.write(process.stdout, args.at(-1)?.value ?? UNKNOWN, site);
  return UNSURE;
}

function leave(shell: Shell, [code]: readonly Argument[], site: Site, name: string): Result {
  const { reader, process, state } = shell;
  const status = code ? reader.statuses(code.value, code.site) : [...state.last.status, reader.status(0, site)];
  if (!code && ((state.last.status.length === 0 && !state.last.alwaysZero) || (name === "return" && !shell.returns)))
    reader.unmodelled(site);
  const returns = name === "return" ? shell.returns : undefined;
  for (const exit of returns ? status : []) exit.returned = true;
  (returns ?? process.exits).push(...status);
  return { ...UNSURE, ends: true };
}

function changeFolder({ process, reader }: Shell, args: readonly Argument[]): Result {
  const target = args.findLast(({ text }) => !/^-(-|[LP])$/.test(text));
  const [path] = pathsOf(process, target?.value);
  // `cd ""` stays where it is.
  if (target?.text !== HOLE || !atomsOf(target.value, "input").some(({ feed }) => feed.kind === "variable")) {
    Object.assign(process.folder, { path, chosen: true });
  }
  return process.folder.path && reader.around.files.list(process.folder.path).length > 0 ? SUCCESS : UNSURE;
}

function read(shell: Shell, args: readonly Argument[], site: Site, name: string): Result {
  const options = readOptions(args, { valued: name === "read" ? "-d -n -N -p -t -u" : "-d -n -O -s -u" });
  const names = options.operands.length > 0 ? options.operands.map(({ text }) => text) : ["REPLY"];
  const whole = options.has("-u")
    ? UNKNOWN
    : shell.reader.readStdin(shell.process, name, site, options.has("-n -N -t"));
  if (name !== "read" || options.has("-u -n -N")) shell.reader.unmodelled(site);
  const toEnd = options.has("-d");
  const value = toEnd ? whole : whole.flatMap((atom) => (atom.kind === "text" ? piecesOf(atom, "\n") : atom));
  const separator = soleText(shell.process.variables.get("IFS", shell.reader.branch));
  for (const [index, each] of names.entries())
    setVariable(shell, each, names.length > 1 ? fieldOf(value, index, names.length, separator) : value);
  // No delimiter ever comes, and a hook has no terminal to ask at.
  if (toEnd && options.values("-d")[0]?.text === "") return { ...UNSURE, failsQuietly: "read -d ''" };
  return { ...UNSURE, failsQuietly: options.has("-p") ? "read -p" : undefined };
}

/** One of the fields that `read` splits a line into. The last takes what is left. */
function fieldOf(lines: Value, index: number, count: number, separator = ""): Value {
  const pick = (text: string) =>
    text
      .split(separator)
      .slice(index, index === count - 1 ? undefined : index + 1)
      .join(separator);
  const split = separator.length === 1 ? mapTexts([...textsOf(lines), ...atomsOf(lines, "input")], pick) : lines;
  return [...(split === lines ? approximated(lines) : split), ...UNKNOWN];
}
