import type { Text } from "../model.ts";
import { type ParsedOptions, readOptions } from "./options.ts";

/** A call of grep, sed or awk. */
export interface TextFilter<T extends Text> {
  options: ParsedOptions<T>;
  /** grep's patterns, or the programs of sed and awk. */
  patterns: Text[];
  /** The files that hold further ones. */
  patternFiles: Text[];
  /** The files that it is run over. */
  files: T[];
  /** How it reads a pattern. */
  relation: "contains" | "regex" | "basic-regex";
  /** The program, with the option that picks its dialect, such as `grep -E`. */
  tool: string;
}

const GREP_VALUED =
  "-e -f -m -A -B -C --after-context --before-context --context --max-count --regexp --file --include --exclude --exclude-dir";
/** Each dialect of grep, with its options and the programs that use it by default. */
const DIALECTS = [
  ["grep -F", "contains", "-F --fixed-strings", "fgrep"],
  ["grep -P", "regex", "-P --perl-regexp", "rg"],
  ["grep -E", "regex", "-E --extended-regexp", "egrep"],
] as const;

export const isGrep = (program: string): boolean => /^(?:[efg]?grep|rg)$/.test(program);
export const isEditor = (program: string): boolean => /^(?:g?sed|[gm]?awk)$/.test(program);

export function readGrep<T extends Text>(program: string, args: readonly T[]): TextFilter<T> {
  const options = readOptions(args, { valued: GREP_VALUED });
  const [tool = "grep", relation = "basic-regex"] =
    DIALECTS.find(([, , names, usual]) => options.has(names) || program === usual) ?? [];
  return { ...operandsOf(options, "-e --regexp"), relation, tool };
}

export function readEditor<T extends Text>(program: string, args: readonly T[]): TextFilter<T> {
  const options = readOptions(args, { valued: "-e -f -F -v --expression --file", attached: "-i" });
  const tool = program.endsWith("sed") ? "sed" : "awk";
  return {
    ...operandsOf(options, "-e --expression"),
    relation: tool === "awk" || options.has("-E -r --regexp-extended") ? "regex" : "basic-regex",
    tool,
  };
}

/** The first operand is the pattern, unless an option gives one. */
function operandsOf<T extends Text>(options: ParsedOptions<T>, patternOptions: string) {
  const [given, patternFiles] = [options.values(patternOptions), options.values("-f --file")];
  const taken = Number(given.length + patternFiles.length === 0);
  const { operands } = options;
  return { options, patterns: [...given, ...operands.slice(0, taken)], patternFiles, files: operands.slice(taken) };
}
