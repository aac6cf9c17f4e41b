import type { RunCommand } from "@canarygate/shell";

export type Filter = Pick<RunCommand, "program" | "args">;

/** Scripts of `sed` and `awk` that only pick lines, each with the `head`, `tail` or `grep` that does the same. */
const PICKERS: Array<[call: RegExp, same: string[]]> = [
  [/^sed -n \$p$|^awk END ?\{ ?print( \$0)? ?\}$/, ["tail", "-1"]],
  [/^(?:sed -n 1,(?=\d+p$)|sed (?=\d+q$)|awk NR ?<= ?(?=\d+$))(\d+)[pq]?$/, ["head", "-$1"]],
  [/^sed -n \/([^/]+)\/p$/, ["grep", "-e", "$1"]],
  [/^sed \/([^/]+)\/d$/, ["grep", "-v", "-e", "$1"]],
  [
    /^(?:sed (?:-n -E|-E -n|-nE|-En) (?=.*p$)|awk (?=.*[/}]$))\/([^/]+)\/(?:p| ?\{ ?print ?\})?$/,
    ["egrep", "-e", "$1"],
  ],
  [/^awk !\/([^/]+)\/$/, ["egrep", "-v", "-e", "$1"]],
];

/** The filter as `head`, `tail` or `grep` if it does just what one of them does, and otherwise itself. */
export function asPlainFilter(filter: Filter): Filter {
  const [first] = filter.args;
  if (!first || !["sed", "awk"].includes(filter.program) || !filter.args.every(({ exact }) => exact)) return filter;
  const line = [filter.program, ...filter.args.map(({ text }) => text)].join(" ");
  const [call, [program, ...words] = []] = PICKERS.find(([pattern]) => pattern.test(line)) ?? [];
  return call && program
    ? { program, args: words.map((word) => ({ ...first, text: line.replace(call, word) })) }
    : filter;
}
