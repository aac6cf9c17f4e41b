import type { TrustState } from "@canarygate/guard";
import type { TerminalOptions } from "../model/options.ts";
import { Page } from "../terminal/page.ts";

export function formatGuardTrust({ root, loosening, trusted }: TrustState, options: TerminalOptions = {}): string {
  const page = new Page(options);
  if (!loosening) {
    page.text(`Nothing in the config of ${root} loosens the guard, so there is nothing to trust.`);
    return page.toString();
  }
  page.text(`${trusted ? "Trusted" : "Not trusted"} in ${root}:`, trusted ? "good" : "doubt");
  const allowed = loosening.allow.map((entry) => Object.entries(entry).map((pair) => pair.join(" ")));
  const lines = [
    ...loosening.checks.map(({ command, kind }) => `count \`${command}\` as a ${kind} check`),
    ...(loosening.builtInChecks ? [] : ["count no built-in check"]),
    ...loosening.ignore.map((glob) => `ask for no check after changes to ${glob}`),
    ...allowed.map((fields) => `let findings through with ${fields.join(" and ")}`),
  ];
  for (const line of lines) page.text(line, "plain", "  * ");
  return page.toString();
}
