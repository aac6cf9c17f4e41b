import type { SessionList, SessionReplay } from "@canarygate/guard";
import type { TerminalOptions } from "../model/options.ts";
import { Page } from "../terminal/page.ts";
import { count } from "../text/words.ts";
import { timeOf, VERDICTS } from "./words.ts";

export function formatGuardSessions({ sessions, pruned }: SessionList, options: TerminalOptions = {}): string {
  const page = new Page(options);
  if (pruned.length > 0) page.text(`Removed ${count(pruned.length, "session")}.`);
  if (sessions.length === 0) page.text("No session is recorded.");
  page.table({
    head: ["SESSION", "HOST", "LAST ACTIVE", "PROJECT"],
    rows: sessions.map(({ name, host = "", updatedAt, root = "", edits, checks, refusals }) => {
      const counts = [count(edits, "edited file"), count(checks, "check"), count(refusals, "refusal")].join(", ");
      return { cells: [name, host, timeOf(updatedAt), `${root} (${counts})`], tone: "quiet" };
    }),
  });
  return page.toString();
}

export function formatGuardReplay(replay: SessionReplay, options: TerminalOptions = {}): string {
  const { session, stops, mismatches, skipped } = replay;
  const page = new Page(options);
  page.text(`canarygate guard replay of ${session}`, "title");
  page.table({
    head: ["STOP", "RECORDED", "REPLAY", "REASON"],
    rows: stops.map(({ at, recorded, derived, matches }) => {
      const reason = matches ? VERDICTS[derived.reason].why : `recorded ${recorded.reason}, derived ${derived.reason}`;
      const cells = [timeOf(at), recorded.allow ? "allowed" : "refused", matches ? "SAME" : "MISMATCH", reason];
      return { cells, tone: matches ? "good" : "bad" };
    }),
  });
  page.gap();
  if (skipped > 0) page.text(`Skipped ${count(skipped, "line")} that this version can't read.`, "doubt");
  if (mismatches > 0)
    page.text(`${mismatches} of ${count(stops.length, "verdict")} can't be derived from the facts.`, "bad");
  else page.text(`${count(stops.length, "verdict")} replayed, with no mismatch.`, "good");
  return page.toString();
}
