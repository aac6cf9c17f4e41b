import { parse, programName, readOptions, type Syntax, staticValue, unwrap, walk } from "@canarygate/shell";
import { patternKind, patternTakes } from "./rule-syntax.ts";

/** A command line as Claude Code takes it apart for its permission rules. */
export interface CommandLine {
  source: string;
  commands: Part[];
  /** The host can tell every word: there is no substitution, unknown variable or open here-document. */
  isPlain: boolean;
  /** The whole line without its redirections, where the host matches patterns against that too. */
  whole?: string;
}

export interface Part {
  assignments: string[];
  /** The words as written, and then their values. */
  written: string[];
  words: string[];
  redirects: Array<{ operator: string; target: Syntax.Word }>;
}

const NOT_PLAIN = /^(?:CommandExpansion|ProcessSubstitution|ArithmeticCommandExpansion|BraceExpansion|Function|Case)$/;

export function readCommandLine(text: string, variables: Record<string, string>): CommandLine {
  const source = text.trim();
  const { script, errors } = parse(source);
  const known = { ...variables };
  const commands: Part[] = [];
  const cuts: Array<[start: number, end: number, insert: string]> = [];
  let isPlain = errors.length === 0;
  const textOf = (word: Syntax.Word) => {
    // The host leaves a tilde as it is, so that a rule can name it.
    const value = staticValue(word, word.text.startsWith("~") ? { ...known, HOME: "~" } : known);
    isPlain &&= value !== undefined;
    return value ?? word.value;
  };
  const assign = (assignment: string) => {
    const [, name, value = ""] = /^(\w+)=['"]?([\w./-]*)['"]?$/.exec(assignment) ?? [];
    if (name) known[name] = value;
  };

  walk(script, (node, ancestors) => {
    if (NOT_PLAIN.test(node.type) || (node.type === "HereDoc" && !node.delimiter?.quoted)) isPlain = false;
    const isOutermost = ancestors.filter(({ type }) => type === "Script").length === 1;
    if (/^(?:Redirect|HereDoc|HereString)$/.test(node.type) && isOutermost) cuts.push([node.pos, node.end, ""]);
    if (node.type === "Pipeline" && isOutermost) {
      for (const [index, next] of node.commands.slice(1).entries()) {
        if (node.operators[index] === "|") cuts.push([node.commands[index]?.end ?? 0, next.pos, " | "]);
      }
    }
    if (node.type !== "Command") return;
    const all = node.name ? [node.name, ...node.args] : [];
    const assignments = node.prefix.flatMap((item) => (item.type === "Assignment" ? item.text : []));
    const words = all.map((word) => (word.type === "Word" ? textOf(word) : word.text));
    // The host loses the redirections that follow a here-document.
    const hereDoc = node.redirects.findIndex(({ type }) => type === "HereDoc");
    const redirects = node.redirects
      .slice(0, hereDoc < 0 ? undefined : hereDoc)
      .flatMap((one) => (one.type === "Redirect" && one.target ? { operator: one.operator, target: one.target } : []));
    commands.push({ assignments, written: all.map((word) => word.text), words, redirects });
    for (const assignment of node.name ? (words[0] === "export" ? words : []) : assignments) assign(assignment);
  });

  const hasPipe = cuts.some(([, , insert]) => insert !== "");
  const whole = cuts
    .sort(([a], [b]) => b - a)
    .reduce((rest, [start, end, insert]) => rest.slice(0, start) + insert + rest.slice(end), source);
  return { source, commands, isPlain, ...((hasPipe || !isPlain) && { whole: whole.trim() }) };
}

/** The wrappers that the host looks behind for a deny or ask rule, besides those in `OWN_WRAPPERS`. */
const WRAPPERS = "builtin command doas env exec flock ionice nice nohup setsid stdbuf sudo taskset time timeout xargs";
/** Those that `unwrap` doesn't know, each with its options that take a value. */
const OWN_WRAPPERS: Record<string, string> = {
  chrt: "",
  ltrace: "-e -o -s",
  nocorrect: "",
  noglob: "",
  nsenter: "-t",
  pkexec: "--user",
  strace: "-e -o -s",
  unshare: "",
  watch: "-n",
};
const MAX_WRAPPERS = 16;

/** The command behind one wrapper, if it has one of these. */
export function behindWrapper(words: readonly string[], names: string = WRAPPERS): string[] | undefined {
  const [first] = unwrap(words.map((text) => ({ text, exact: true }))).wrappers;
  return first && names.split(" ").includes(first.program) ? words.slice(first.words.length) : undefined;
}

function behindAnyWrapper(words: readonly string[]): string[] | undefined {
  const program = programName(words[0] ?? "");
  const quoted = words.findIndex((word) => word === (program === "env" ? "-S" : "-c"));
  if (["env", "flock", "script"].includes(program) && quoted > 0 && quoted === words.length - 2) {
    return words.at(-1)?.split(" ");
  }
  if (program === "env" && words[1] === "-S") return undefined;
  if (!Object.hasOwn(OWN_WRAPPERS, program)) return behindWrapper(words);
  const args = words.slice(1).map((text) => ({ text, exact: true }));
  const { operands } = readOptions(args, { valued: OWN_WRAPPERS[program], stopAtOperand: true });
  return operands.slice(program === "chrt" ? 1 : 0).map(({ text }) => text);
}

/** Every form of one command that a deny or ask rule is matched against. */
function spellingsOf({ assignments, written, words }: Part, isPlain: boolean): string[] {
  const asWritten = isPlain && written.some((word) => word.includes("$")) ? words : written;
  const spellings = [[...assignments, ...asWritten], asWritten];
  let rest: string[] | undefined = words;
  for (let depth = 0; rest?.length && depth < MAX_WRAPPERS; depth++) {
    const [program = "", ...args] = rest;
    spellings.push(rest, [programName(program), ...args], [program, ...asWritten.slice(words.length - args.length)]);
    rest = behindAnyWrapper(rest);
  }
  return words.length === 0 ? [] : spellings.map((spelling) => spelling.join(" "));
}

/** Tells whether a deny or ask rule with a given pattern matches this command line. */
export function commandTest({ source, commands, isPlain, whole }: CommandLine): (pattern: string) => boolean {
  const wholes = whole === undefined ? [] : [whole, whole.replace(/^(?:\w+=\S* +)+/, "")];
  const texts = [...new Set([...commands.flatMap((command) => spellingsOf(command, isPlain)), ...wholes])];
  return (pattern) => {
    const kind = patternKind(pattern);
    // Only these see the line with its redirections and variables as they were written.
    const seesSource = kind === "exact" || (kind === "prefix" && commands.length <= 1) || /^[<>]/.test(source);
    return (seesSource && patternTakes(pattern, source)) || texts.some((text) => patternTakes(pattern, text));
  };
}
