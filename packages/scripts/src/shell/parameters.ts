import { matchesWildcard, type Syntax } from "@canarygate/shell";
import { approximated, derived, elementsOf, influencedBy, mapTexts } from "../facts/operations.ts";
import type { Site } from "../facts/site.ts";
import { atomsOf, soleText, textValue, UNKNOWN, union, type Value } from "../facts/value.ts";
import { noteStaleStatus, type Shell, siteOf } from "./context.ts";
import { expand } from "./words.ts";

const MAX_AFFIX_LENGTH = 500;
const SHELLS_OWN =
  /^(\W|_|BASH\w*|ZSH\w*|RANDOM|SECONDS|LINENO|FUNCNAME|IFS|OPT(ARG|IND)|REPLY|MAPFILE|OLDPWD|E?UID|PPID|SHLVL|OSTYPE|HOST(NAME|TYPE)|EPOCH\w+|COLUMNS|USER|TERM|SHELL)$/;

export function readParameter(shell: Shell, name: string, site: Site): Value {
  const { reader, process, state } = shell;
  if (name === "0") return shell.name;
  if (/^\d+$/.test(name)) {
    const { inFunction } = shell;
    return inFunction
      ? (process.args[+name - 1] ?? textValue(""))
      : reader.argument(process, +name - 1, `$${name}`, site);
  }
  if (name === "@" || name === "*")
    return process.args.length > 0 ? union(process.args) : readParameter(shell, "1", site);
  if (name === "?" || name === "PIPESTATUS") return readStatus(shell, name, site);

  const value = shell.scopes.at(-1)?.get(name, reader.branch);
  const stranded = state.stranded.get(name);
  if (stranded) reader.facts.lostWrites.push({ name, pipeline: stranded.pipeline, ...reader.at(site) });
  // What the script means the variable to hold shows its intent.
  if (value) return stranded ? union([value, stranded.value]) : value;
  if (name === "BASH_SOURCE" && shell.unit.file) return textValue(shell.unit.file);
  if (name === "PWD") return process.folder.path ? textValue(process.folder.path) : UNKNOWN;
  if (SHELLS_OWN.test(name)) return UNKNOWN;
  if (!state.hidden || Object.hasOwn(reader.around.env, name)) return reader.environment(name, site);
  reader.facts.sourcedVariables.add(name);
  return UNKNOWN;
}

function readStatus({ reader, state }: Shell, name: string, site: Site): Value {
  const { alwaysZero, aborts, status } = state.last;
  if (name === "PIPESTATUS") {
    // It sees through a pipe, but not through an `|| true`.
    if (alwaysZero?.after.startsWith("||")) noteStaleStatus(reader, alwaysZero, site);
    return UNKNOWN;
  }
  if (aborts) reader.facts.aborts.push({ ...aborts, tested: true, ...reader.now() });
  noteStaleStatus(reader, alwaysZero, site);
  return [{ kind: "status", exits: status }];
}

export function expandParameter(shell: Shell, part: Syntax.ParameterExpansionPart): Value {
  const { operation, index, prefix, parameter } = part;
  const site = siteOf(shell, part);
  const whole = readParameter(shell, parameter, site);
  if (prefix) return prefix === "!" && index ? union([elementsOf(whole), UNKNOWN]) : UNKNOWN;
  const value = whole.flatMap((atom) => {
    if (atom.kind === "list") return union(atom.items);
    return atom.kind === "record" ? union([...atom.fields.values()].map((field) => field.value)) : [atom];
  });
  if (!operation) return value;

  if (operation.type === "Default") {
    const isSet = Boolean(soleText(value));
    if (operation.operator.endsWith("?")) return value;
    if (operation.operator.endsWith("+")) return union([expand(shell, operation.operand), isSet ? [] : textValue("")]);
    const result = isSet ? value : withFallback(value, expand(shell, operation.operand));
    if (operation.operator.endsWith("=")) shell.scopes[0]?.set(parameter, result, shell.reader.now());
    return result;
  }
  if (operation.type === "CaseModification") return approximated(value);
  if (operation.type !== "Remove")
    return [
      ...derived(atomsOf(value, "input")),
      ...(value.every((atom) => atom.kind === "input") ? [] : influencedBy([])),
    ];

  const affix = soleText(expand(shell, operation.operand, "glob")) ?? "?";
  const plain = affix.replace(/\\([^*?[])/g, "$1");
  return /[?[\\]/.test(plain)
    ? approximated(value)
    : mapTexts(value, (text) => withoutAffix(text, plain, operation.operator));
}

/** `${text#affix}` and its kin, for an affix whose only wildcard is `*`. */
function withoutAffix(text: string, affix: string, operator: string): string {
  const lengths = Array.from({ length: Math.min(text.length, MAX_AFFIX_LENGTH) + 1 }, (_, length) => length);
  const cut = (length: number) =>
    operator.startsWith("#")
      ? [text.slice(0, length), text.slice(length)]
      : [text.slice(text.length - length), text.slice(0, text.length - length)];
  const length = lengths[operator.length > 1 ? "findLast" : "find"]((each) =>
    matchesWildcard(affix, cut(each)[0] ?? ""),
  );
  return cut(length ?? 0)[1] ?? text;
}

/** A variable or argument that is not supplied gives way to its default, and is then no longer missed. */
function withFallback(value: Value, fallback: Value): Value {
  if (soleText(fallback) === "" || soleText(fallback) === "{}") return value;
  const supplied = value.filter((atom) => {
    if (atom.kind !== "input" || atom.feed.kind === "stdin") return atom.kind !== "text" || atom.text !== "";
    if (atom.path.length > 0) return true;
    atom.feed.excused = true;
    return false;
  });
  return union([supplied, fallback]);
}
