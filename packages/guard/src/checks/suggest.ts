import { isWithin, realPath, withSlashes } from "@canarygate/files";
import { findTestCommand } from "@canarygate/toolchain";
import { projectFiles } from "../disk.ts";
import type { SessionView } from "../session/session.ts";

/** The command to suggest to an agent that stands in `cwd`, in backticks and with its folder if that is another. */
export function suggestedCheck(cwd: string, { root, policy }: SessionView): string | undefined {
  const own = policy.checks.filter(({ command }) => !command.includes("*"));
  const custom = own.find(({ kind }) => kind === "test") ?? (policy.builtInChecks ? undefined : own[0]);
  if (custom || !policy.builtInChecks) return custom && `\`${custom.command}\``;
  const here = realPath(cwd);
  const nearby = isWithin(root, here) ? findTestCommand(withSlashes(here), projectFiles) : undefined;
  if (nearby) return `\`${nearby}\``;
  const atRoot = findTestCommand(withSlashes(root), projectFiles);
  return atRoot && `\`${atRoot}\` in ${root}`;
}
