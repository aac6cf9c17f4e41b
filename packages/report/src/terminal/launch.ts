import type { Attempt } from "@canarygate/prober";
import { count } from "../text/words.ts";
import type { Page } from "./page.ts";

const MAX_LINES = 8;
const MAX_LINE_LENGTH = 400;

export function clip(text: string): string {
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}...` : text;
}

export function describeCall({ event, tool, input, prompt, fields }: Attempt["call"]): string {
  const data = [input, prompt, fields].flatMap((part) => (part === undefined ? [] : JSON.stringify(part)));
  return clip([event, tool ?? [], data].flat().join(" "));
}

/** The start of what a hook wrote. JSON output has the rest. */
export function addStreams(page: Page, streams: { stdout?: string; stderr?: string }, indent: string): void {
  for (const name of ["stdout", "stderr"] as const) {
    const text = streams[name]?.trimEnd();
    if (!text) continue;
    const lines = text.split(/\r?\n/);
    for (const line of lines.slice(0, MAX_LINES)) page.text(clip(line), "quiet", `${indent}${name}| `);
    if (lines.length > MAX_LINES) page.text(`and ${count(lines.length - MAX_LINES, "more line")}`, "quiet", indent);
  }
}
