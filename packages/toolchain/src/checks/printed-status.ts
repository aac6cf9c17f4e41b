import { escapeRegex } from "@canarygate/files";
import { parse, type Syntax, walk } from "@canarygate/shell";
import type { CheckOptions, CheckOutcome } from "../model/check.ts";
import { type CommandEnd, started } from "../output/outcomes.ts";
import { cleanOutput } from "../output/summary.ts";
import { findChecks } from "./find-checks.ts";

const MAX_ECHOES = 12;
const STATUS = /\$\?|\$\{\?\}|\$\{PIPESTATUS\[\d\]\}|\$\{?[A-Za-z_]\w*\}?/;

/** An `echo` or `printf`. It may tell how something ended, by a number that it prints or by being reached at all. */
export interface Echo {
  node: Syntax.Command;
  text: string;
  /** The expression in the text that may be a status, such as `$?`. */
  status?: string;
  isConditional: boolean;
  /** Where the subshell or the group that holds it ends, if any does. */
  groupEnd?: number;
}

export function echoesIn(command: string): Echo[] {
  const echoes: Echo[] = [];
  walk(parse(command).script, (node, ancestors) => {
    if (node.type !== "Command" || !/^(echo|printf)$/.test(node.name?.value ?? "")) return;
    const words = node.args.map(({ text }) => text.replace(/["']/g, "")).filter((text) => !/^-[ne]+$/.test(text));
    const [format = "", value = ""] = words;
    const printed = node.name?.value === "printf" ? format.replace(/%[ds]/, () => value) : words.join(" ");
    const text = printed.replace(/^(\\n)+|(\\n)+$/g, "").trim();
    if (text === "" || node.redirects.length > 0) return;
    const isConditional = ancestors.some(({ type }) => type === "AndOr" || type === "If");
    const groupEnd = ancestors.find(({ type }) => type === "Subshell" || type === "BraceGroup")?.end;
    echoes.push({ node, text, status: STATUS.exec(text)?.[0], isConditional, groupEnd });
  });
  return echoes;
}

/**
 * The outcomes that a command line prints: `test; echo "status $?"`, `test && echo ok || echo failed`. Each `echo` is
 * read as an `exit` in its place, so the rules for the line's own status also say what the printed one proves.
 */
export function printedOutcomes(
  command: string,
  echoes: readonly Echo[],
  options: CheckOptions,
  { exitCode, output }: CommandEnd,
): Array<CheckOutcome | undefined> {
  const telling = echoes.filter(({ status, isConditional }) => status || isConditional);
  const { lines, truncated } = cleanOutput(output);
  const outcomes: Array<CheckOutcome | undefined> = [];
  /** What it proves that the line ends with `code`, if this echo exits as given and the line's end exits `otherwise`. */
  const learn = ({ node, status, isConditional, groupEnd }: Echo, exit: string, otherwise: number, code: number) => {
    const endsGroup = groupEnd !== undefined && status !== undefined && !isConditional;
    const rest = endsGroup ? command.slice(node.end, groupEnd) : `${command.slice(node.end)}\nexit ${otherwise}`;
    for (const [index, check] of findChecks(`${command.slice(0, node.pos)}exit ${exit}${rest}`, options).entries()) {
      const { ifZero, otherwise: blame } = started(check);
      const outcome = code === 0 ? ifZero : code === 126 || code === 127 ? "unknown" : blame;
      if (outcome === "pass" || outcome === "fail") outcomes[index] ??= outcome;
    }
  };
  for (const echo of telling.length > MAX_ECHOES ? [] : telling) {
    const { text, status } = echo;
    const alike = telling.filter((other) => other.text === text);
    const parts = text.split(status ?? "\0").map(escapeRegex);
    const pattern = new RegExp(`^${parts.join("(\\d+)")}$`);
    const found = lines.flatMap((line) => (pattern.test(line) ? Number(pattern.exec(line)?.[1]) : []));
    const code = found.length === alike.length ? found[alike.indexOf(echo)] : undefined;
    if (code === undefined) {
      const isAbsent = /^[\w !.:=-]+$/.test(text) && !output.includes(text) && !truncated && exitCode === 0;
      if (isAbsent && echo.groupEnd === undefined && !/\bexec\b|\b(fi|done) *[0-9&]?>/.test(command))
        learn(echo, "1", 0, 0);
    } else if (status) learn(echo, status, code === 0 ? 1 : 0, code);
    else {
      learn(echo, "0", 1, 0);
      learn(echo, "1", 0, 1);
    }
  }
  return outcomes;
}
