import { basename } from "node:path";
import { decodeEscapes, readOptions } from "@canarygate/shell";
import type { Argument } from "../start/argument.ts";
import { locateScript } from "../start/locate.ts";
import { MAYBE } from "../trace/branch.ts";
import { pathsOf, watch } from "../trace/data.ts";
import type { Exit } from "../trace/facts.ts";
import { embeddedUnit, type Site, type Unit, unitOf } from "../trace/site.ts";
import {
  atomsOf,
  concatenate,
  derived,
  HOLE,
  mapTexts,
  textsOf,
  textValue,
  UNKNOWN,
  union,
  type Value,
} from "../trace/value.ts";
import { runWords } from "./command.ts";
import { readBracketTest } from "./conditions.ts";
import { type Result, type Shell, SUCCESS, setVariable, UNSURE } from "./context.ts";
import { runUnit } from "./script.ts";

type Builtin = (shell: Shell, args: readonly Argument[], site: Site, name: string) => Result | undefined;

const succeed: Builtin = (_shell, _args, site, after) => ({ ...SUCCESS, alwaysZero: { after, site } });
const jump: Builtin = ({ tracer, returns }, _args, site) => {
  // The rest of the loop's body is skipped, but the function or script goes on.
  returns?.push(tracer.status(0, site));
  return { ...UNSURE, ends: true };
};

const BUILTINS: Record<string, Builtin> = {
  ":": succeed,
  true: succeed,
  false: ({ tracer }, _args, site) => ({ status: [tracer.status(1, { ...site, exact: false })], truth: MAYBE }),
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
  pwd: ({ tracer, process }, _args, site) => {
    tracer.write(process.stdout, process.folder.path ? textValue(process.folder.path) : UNKNOWN, site);
    return SUCCESS;
  },
  set: (shell, args) => {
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
  hash: lookUp,
  getopts: (shell, [, name]) => {
    setVariable(shell, name?.text ?? "", UNKNOWN);
    return UNSURE;
  },
};
const INERT = /^(unset|shopt|umask|ulimit|wait|disown|let|alias|setopt|emulate|kill|jobs)$/;

export function runBuiltin(shell: Shell, name: string, args: readonly Argument[], site: Site): Result | undefined {
  if (INERT.test(name)) return UNSURE;
  return Object.hasOwn(BUILTINS, name) ? BUILTINS[name]?.(shell, args, site, name) : undefined;
}

export function setOptions(state: Pick<Shell["state"], "errexit" | "pipefail">, words: readonly string[]): void {
  for (const [index, word] of words.entries()) {
    const on = (/^[-+]/.test(word) ? word : words[index - 1])?.startsWith("-") ?? false;
    if (/^[-+][a-z]*e/i.test(word) || word === "errexit") state.errexit = on;
    if (word === "pipefail") state.pipefail = on;
  }
}

function lookUp({ tracer, process }: Shell, args: readonly Argument[], site: Site): Result {
  tracer.write(process.stdout, args.at(-1)?.value ?? UNKNOWN, site);
  return UNSURE;
}

function print(shell: Shell, args: readonly Argument[], site: Site, name: string): Result {
  const [first, second] = args;
  if (name === "printf" && first?.text === "-v" && second) {
    setVariable(shell, second.text, format(args.slice(2), site));
    return SUCCESS;
  }
  const value = name === "echo" ? echo(args, site) : format(first?.text === "--" ? args.slice(1) : args, site);
  shell.tracer.write(shell.process.stdout, value, site);
  return { ...SUCCESS, alwaysZero: { after: name, site } };
}

function echo(args: readonly Argument[], site: Site): Value {
  const words = args.filter(({ text }) => !/^-[neE]+$/.test(text)).map((arg) => arg.value);
  return concatenate(
    words.flatMap((word, index) => (index > 0 ? [textValue(" "), word] : [word])),
    site,
  );
}

function format([template, ...values]: readonly Argument[], site: Site): Value {
  if (!template) return textValue("");
  if (/^%[sb](\\n)?$/.test(template.text)) return union(values.map((arg) => arg.value));
  if (values.length === 0) return mapTexts(template.value, decodeEscapes);
  const pieces = template.text.split(/%[-+ #\d.]{0,12}[a-zA-Z]/).map((piece) => textValue(decodeEscapes(piece)));
  return concatenate(
    pieces.flatMap((piece, index) => (index > 0 ? [values[index - 1]?.value ?? UNKNOWN, piece] : [piece])),
    template.site ?? site,
  );
}

function leave(shell: Shell, [code]: readonly Argument[], site: Site, name: string): Result {
  const { tracer, process, state } = shell;
  const status = code ? tracer.statuses(code.value, code.site) : [...state.last.status, tracer.status(0, site)];
  const returns = name === "return" ? shell.returns : undefined;
  for (const exit of returns ? status : []) exit.returned = true;
  (returns ?? process.exits).push(...status);
  return { ...UNSURE, ends: true };
}

function changeFolder({ process }: Shell, args: readonly Argument[]): Result {
  const target = args.findLast(({ text }) => !/^-(-|[LP])$/.test(text));
  const [path] = pathsOf(process, target?.value);
  // `cd ""` stays where it is.
  if (target?.text !== HOLE || !atomsOf(target.value, "input").some(({ feed }) => feed.kind === "variable")) {
    Object.assign(process.folder, { path, chosen: true });
  }
  return SUCCESS;
}

function read(shell: Shell, args: readonly Argument[], site: Site, name: string): Result {
  const options = readOptions(args, { valued: name === "read" ? "-d -n -N -p -t -u" : "-d -n -O -s -u" });
  const names = options.operands.length > 0 ? options.operands.map(({ text }) => text) : ["REPLY"];
  const whole = options.has("-u")
    ? UNKNOWN
    : shell.tracer.readStdin(shell.process, name, site, options.has("-n -N -t"));
  const toEnd = options.has("-d");
  const value = toEnd ? whole : linesOf(whole);
  for (const each of names) setVariable(shell, each, names.length > 1 ? fieldsOf(value) : value);
  return { ...UNSURE, failsQuietly: toEnd && options.values("-d")[0]?.text === "" ? "read -d ''" : undefined };
}

function linesOf(value: Value): Value {
  return value.flatMap(
    (atom): Value =>
      atom.kind === "text"
        ? atom.text
            .split("\n")
            .filter(Boolean)
            .map((text) => ({ ...atom, text }))
        : [atom],
  );
}

function fieldsOf(value: Value): Value {
  return [...derived(value), ...UNKNOWN];
}

function source(shell: Shell, [script, ...args]: readonly Argument[], site: Site): Result {
  const { tracer, process, state } = shell;
  const holdsSecrets = /^\.env|\.env$/.test(basename(script?.text ?? ""));
  const found = script && !holdsSecrets ? locateScript(tracer, process, script, "sourced") : undefined;
  if (holdsSecrets) watch(tracer, process, script?.value);
  if (found?.text === undefined) {
    state.hidden = true;
    if (!found && !holdsSecrets) tracer.facts.complete = false;
    return UNSURE;
  }
  const unit = unitOf(tracer.source(found.file, "shell", found.text));
  tracer.facts.scripts.push({
    unit,
    language: "shell",
    interpreter: state.interpreter,
    how: "loaded",
    startedAt: site,
    ...tracer.now(),
  });
  const returns: Exit[] = [];
  const given = args.length > 0 ? args.map((arg) => arg.value) : process.args;
  const result = runInside({ ...shell, returns, process: { ...process, args: given } }, unit, found.file);
  return returns.length > 0
    ? { ...SUCCESS, status: returns }
    : { ...SUCCESS, status: result.status, ends: result.ends };
}

function runInside(shell: Shell, unit: Unit, key: string): Result {
  return shell.tracer.enter(key, () => runUnit({ ...shell, unit })) ?? UNSURE;
}

function evaluate(shell: Shell, args: readonly Argument[], site: Site): Result {
  const text = args.map((arg) => arg.text).join(" ");
  if (args.every((arg) => arg.exact)) return runInside(shell, embeddedUnit(text, site), text);
  Object.assign(shell.tracer.facts, { evaluates: true, complete: false });
  shell.state.hidden = true;
  return UNSURE;
}

function trap(shell: Shell, [action, ...signals]: readonly Argument[], site: Site): Result {
  const { tracer, state, process } = shell;
  const text = textsOf(action?.value)[0]?.text;
  if (!action || !text || text === "-") return SUCCESS;
  const exits: Exit[] = [];
  const last = { ...UNSURE, status: [tracer.status(undefined, site, { program: ["trap"] })] };
  const inner = { ...shell, process: { ...process, exits }, state: { ...state, last, errexit: false } };
  const { ends } = tracer.when(MAYBE, () => runInside(inner, embeddedUnit(text, action.site), text), true);
  const onExit = signals.some((signal) => /^(EXIT|0)$/.test(signal.text));
  if (onExit && ends && exits.every((exit) => exit.code === 0)) state.trap = { site, order: tracer.now().order };
  process.exits.push(...exits.filter((exit) => !exit.program));
  return SUCCESS;
}
