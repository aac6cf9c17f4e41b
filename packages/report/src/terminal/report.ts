import type { Attempt } from "@canarygate/prober";
import type { Report, ReportedHook, ReportOptions } from "../model/options.ts";
import { digestOf } from "../summary/digest.ts";
import { count, place } from "../text/words.ts";
import { addStreams, clip, describeCall } from "./launch.ts";
import { Page } from "./page.ts";

const INDENT = "      ";

function endingOf({ timedOut, exitCode, durationMs }: Attempt): string {
  const ending = exitCode === null ? "no exit code" : `exit ${exitCode}`;
  return `${timedOut ? "timed out" : ending}, ${(durationMs / 1000).toFixed(2)}s`;
}

function addAttempts(page: Page, hook: ReportedHook): void {
  if (!hook.attempts) return;
  page.gap();
  page.text(`${hook.id}  ${place(hook)}`, "title");
  page.text(`${hook.type}: ${hook.command}`);
  page.text(`${count(hook.attempts.length, "attempt")}${hook.attempts.length > 0 ? ":" : ""}`);
  for (const [index, attempt] of hook.attempts.entries()) {
    const heading = `${attempt.role} ${attempt.label}: ${attempt.outcome.toUpperCase()} (${endingOf(attempt)})`;
    page.text(heading, "plain", `${index + 1}. `.padStart(INDENT.length));
    for (const step of attempt.before) {
      const words = "call" in step ? describeCall(step.call) : clip(JSON.stringify(step.state));
      page.text(words, "quiet", `${INDENT}before| `);
    }
    page.text(describeCall(attempt.call), "quiet", `${INDENT}  call| `);
    addStreams(page, attempt, INDENT);
  }
  if (!hook.proof?.rerun) return;
  page.gap();
  page.command(hook.proof.rerun, 0);
}

export function formatTerminal(report: Report, options: ReportOptions): string {
  const page = new Page(options);
  page.digest(digestOf(report, options), () => {
    for (const hook of report.hooks) addAttempts(page, hook);
  });
  return page.toString();
}
