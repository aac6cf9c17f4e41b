import type { GuardStatus, SessionStatus } from "@canarygate/guard";
import type { TerminalOptions } from "../model/options.ts";
import type { Tone } from "../summary/status.ts";
import type { Table } from "../summary/table.ts";
import { Page } from "../terminal/page.ts";
import { count, someOf } from "../text/words.ts";
import { timeOf, VERDICTS } from "./words.ts";

const MAX_ROWS = 20;
const NAMED_FILES = 12;

const OUTCOMES: Record<SessionStatus["results"][number]["outcome"], { label: string; tone: Tone }> = {
  pass: { label: "PASSED", tone: "good" },
  fail: { label: "FAILED", tone: "bad" },
  suspect: { label: "MAY HAVE FAILED", tone: "bad" },
  unknown: { label: "NOT COUNTED", tone: "doubt" },
};

export function formatGuardStatus({ session, config, faults }: GuardStatus, options: TerminalOptions = {}): string {
  const page = new Page(options);
  page.text("canarygate guard status", "title");
  if (session) describe(session, page);
  else page.text("No session is recorded in this project. `canarygate guard check` tests the installation.");

  const untrusted = config.loosening && !config.trusted;
  const notes = [...config.problems, ...(untrusted ? ["What loosens the guard awaits `canarygate guard trust`."] : [])];
  page.section({ title: "Config:", tone: "doubt", entries: notes.map((heading) => ({ heading, notes: [] })) });
  page.section({
    title: "Faults of the guard itself, on which it allowed:",
    tone: "bad",
    entries: faults.map(({ at, hook = "", cause }) => ({
      heading: `${at ? timeOf(at) : "now"} ${hook}`,
      notes: [cause],
    })),
  });
  return page.toString();
}

function describe(session: SessionStatus, page: Page): void {
  const { name, host, root, edited, now, fired } = session;
  page.text(`${name} (${host}) in ${root}`, "plain", "session: ");
  page.text(edited.length > 0 ? someOf(edited, NAMED_FILES) : "nothing", "plain", "edited: ");
  if (now) {
    const { label, tone, why } = VERDICTS[now.reason];
    const open = now.changed.length > 0 ? ` (${someOf(now.changed)})` : "";
    page.text(`${label}: ${why}${open}`, tone, "a stop now: ");
  }
  const history = historyOf(session);
  page.table({ head: ["TIME", "WHAT", "RESULT", "DETAIL"], rows: history.slice(-MAX_ROWS) });
  if (history.length > MAX_ROWS)
    page.text(`--format json has ${count(history.length - MAX_ROWS, "earlier row")}.`, "quiet");
  page.table({
    head: ["HOOK", "LAST FIRED"],
    rows: fired.map(({ event, at }) => ({ cells: [event, at ? timeOf(at) : "never"], tone: at ? "good" : "quiet" })),
  });
}

function historyOf({ results, verdicts, findings }: SessionStatus): Table["rows"] {
  const checks = results.map(({ at, name, kinds, outcome }) => {
    return { at, what: "check", ...OUTCOMES[outcome], why: `${name} (${kinds.join(", ")})` };
  });
  const calls = findings.map(({ at, action, rule, path }) => {
    return { at, what: "tool call", label: action.toUpperCase(), tone: "bad" as const, why: `${rule} ${path}` };
  });
  return [...checks, ...calls, ...verdicts.map(({ at, reason }) => ({ at, what: "stop", ...VERDICTS[reason] }))]
    .sort((a, b) => a.at - b.at)
    .map(({ at, what, label, tone, why }) => ({ cells: [timeOf(at), what, label, why], tone }));
}
