import { absolutePath, lookUp } from "@canarygate/host-kit";
import { readOptions } from "@canarygate/shell";
import { behindWrapper, type CommandLine } from "./command-line.ts";

/** A file that Claude Code sees a command read or change, and so checks against its Read or Edit deny rules. */
export interface FileUse {
  tool: "Read" | "Edit";
  path: string;
}

const WRAPPERS = "command env nice nohup stdbuf time timeout";
const READERS =
  `base64 cat cd cmp column comm cut diff expand file find fmt fold head hexdump ls md5sum nl numfmt od paste pr rev
  sha1sum sha256sum sort stat strings tac tail tr tsort unexpand uniq wc`.split(/\s+/);
const WRITERS = ["mkdir", "rm", "rmdir", "tee", "touch"];
/** Programs whose first operand is a pattern or a script, with their other options that take a value. */
const SCRIPTED: Record<string, string> = {
  ...Object.fromEntries(
    ["grep", "egrep", "fgrep", "rg"].map((name) => [name, "-A -B -C -m -g -t --include --exclude"]),
  ),
  ...Object.fromEntries(["awk", "gawk", "mawk", "nawk"].map((name) => [name, "-F -v"])),
  jq: "",
  sed: "",
};

export function filesUsed({ commands, isPlain }: CommandLine, start: string, home: string): FileUse[] {
  let cwd = start;
  return (isPlain ? commands : []).flatMap(({ words, redirects }) => {
    let rest = words;
    for (let inner = behindWrapper(rest, WRAPPERS); inner; inner = behindWrapper(rest, WRAPPERS)) rest = inner;
    const { reads = [], edits = [] } = operandsOf(rest);
    const targets = (operator: RegExp) =>
      redirects.flatMap((one) =>
        operator.test(one.operator) && !one.target.text.includes("$") ? one.target.value : [],
      );
    const absolute = (path: string) => absolutePath(path, cwd, home);
    const uses = [
      ...[...reads.map((path) => path.replace(/[^/]*[*?[].*/s, "")), ...targets(/^<$/)].map(
        (path): FileUse => ({ tool: "Read", path: absolute(path) }),
      ),
      ...[...edits.filter((path) => !/[*?]/.test(path)), ...targets(/^&?>[>|]?$/)].map(
        (path): FileUse => ({ tool: "Edit", path: absolute(path) }),
      ),
    ];
    if (rest[0] === "cd") cwd = absolute(rest[1] ?? "~");
    return uses;
  });
}

function operandsOf([program = "", ...args]: readonly string[]): { reads?: string[]; edits?: string[] } {
  const given = (valued = "") => {
    const parsed = readOptions(
      args.map((text) => ({ text, exact: true })),
      { valued, attached: program === "sed" ? "-i" : "" },
    );
    const valuesOf = (names: string) => parsed.values(names).map(({ text }) => text);
    return { ...parsed, valuesOf, paths: parsed.operands.map(({ text }) => text) };
  };
  if (program === "find") {
    const firstOption = [...args, "-"].findIndex((word) => word.startsWith("-"));
    return { reads: args.slice(0, firstOption) };
  }
  if (READERS.includes(program)) return { reads: given().paths };
  if (WRITERS.includes(program)) return { edits: given().paths };
  if (program === "git") {
    const [subcommand, ...paths] = given("-C -c").paths;
    return { reads: subcommand === "diff" ? paths : subcommand === "grep" ? paths.slice(1) : [] };
  }
  if (program === "cp" || program === "mv") {
    const { paths, valuesOf, has } = given("-t");
    const [sources, targets] = has("-t") ? [paths, valuesOf("-t")] : [paths.slice(0, -1), paths.slice(-1)];
    return { reads: sources, edits: program === "mv" || has("-r -R -a") ? [...sources, ...targets] : targets };
  }
  const valued = lookUp(SCRIPTED, program);
  if (valued === undefined) return {};
  const { paths, valuesOf, has } = given(`-e -f ${valued}`);
  const files = [...paths.slice(has("-e -f") ? 0 : 1), ...valuesOf("-f")];
  // The host takes sed for a writer, unless it does nothing but print lines by their numbers.
  const writes = program === "sed" && !(has("-n") && !has("-i") && /^[\d,]*p$/.test(paths[0] ?? ""));
  return { reads: files, edits: writes ? files : [] };
}
