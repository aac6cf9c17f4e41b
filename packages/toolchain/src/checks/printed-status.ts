import { parse, type Syntax, walk } from "@canarygate/shell";
import type { CheckOptions, CheckOutcome } from "../model/check.ts";
import { started } from "../output/outcomes.ts";
import { cleanOutput } from "../output/summary.ts";
import { findChecks } from "./find-checks.ts";

const MAX_ECHOES = 12;
const STATUS = /\$\?|\$\{\?\}|\$\{PIPESTATUS\[\d\]\}|\$\{?[A-Za-z_]\w*\}?/;

/** An `echo` that tells how something before it ended, by a number that it prints or by being reached at all. */
interface Echo {
  node: Syntax.Command;
  /** Matches its line, with the number in the first group. */
  line: string;
  /** The expression that it prints, such as `$?`. */
  status?: string;
}

/**
 * The outcomes that a command line prints: `test; echo "status $?"`, `test && echo ok || echo failed`. Each `echo` is
 * read as an `exit` in its place, so the rules for the line's own status also say what the printed one proves.
 */
export function printedOutcomes(command: string, options: CheckOptions, raw: string): Array<CheckOutcome | undefined> {
  const echoes = echoesIn(command);
  const { lines } = cleanOutput(raw);
  const outcomes: Array<CheckOutcome | undefined> = [];
  const learn = ({ node }: Echo, exit: string, otherwise: number, code: number) => {
    const source = `${command.slice(0, node.pos)}exit ${exit}${command.slice(node.end)}\nexit ${otherwise}`;
    for (const [index, check] of findChecks(source, options).map(started).entries()) {
      const outcome = code === 0 ? check.ifZero : code === 126 || code === 127 ? "unknown" : check.otherwise;
      if (outcome === "pass" || outcome === "fail") outcomes[index] ??= outcome;
    }
  };
  for (const echo of echoes) {
    const alike = echoes.filter(({ line }) => line === echo.line);
    const pattern = new RegExp(`^${echo.line}$`);
    const found = lines.flatMap((line) => (pattern.test(line) ? Number(pattern.exec(line)?.[1]) : []));
    const code = found.length === alike.length ? found[alike.indexOf(echo)] : undefined;
    if (code === undefined) continue;
    if (echo.status) learn(echo, echo.status, code === 0 ? 1 : 0, code);
    else {
      learn(echo, "0", 1, 0);
      learn(echo, "1", 0, 1);
    }
  }
  return outcomes;
}

function echoesIn(command: string): Echo[] {
  const echoes: Echo[] = [];
  if (!/\b(echo|printf)\b/.test(command)) return echoes;
  walk(parse(command).script, (node, ancestors) => {
    if (node.type !== "Command" || !/^(echo|printf)$/.test(node.name?.value ?? "")) return;
    const words = node.args.map(({ text }) => text.replace(/["']/g, "")).filter((text) => !/^-[ne]+$/.test(text));
    const [format = "", value = ""] = words;
    const printed = node.name?.value === "printf" ? format.replace(/%[ds]/, () => value) : words.join(" ");
    const text = printed.replace(/^(\\n)+|(\\n)+$/g, "").trim();
    const status = STATUS.exec(text)?.[0];
    const isConditional = ancestors.some(({ type }) => type === "AndOr" || type === "If");
    if (text === "" || node.redirects.length > 0 || !(status || isConditional)) return;
    const line = text
      .split(status ?? "\0")
      .map((part) => part.replace(/[^\w ]/g, "\\$&"))
      .join("(\\d+)");
    echoes.push({ node, line, status });
  });
  return echoes.length > MAX_ECHOES ? [] : echoes;
}
