import { basename, dirname, extname, isAbsolute, sep } from "node:path";
import { asPaths, completed, type Folders, isKeyText, matches, meaningOf } from "@canarygate/canaries";
import type { Comparison } from "@canarygate/sandbox";
import { type Slot, spanIn } from "./slots.ts";

/** New texts for a slot that put `sample` where a comparison looks, the most promising first. */
export function rewritesFor(
  slot: Slot,
  comparison: Comparison,
  sample: string,
  kept: readonly Comparison[],
  folders: Folders,
): string[] {
  const { text } = slot;
  const { subject } = comparison;
  // Git names a new folder in place of the files in it, and a pattern is meant for one of those.
  const isFolder = slot.form === "path" && subject?.trim().endsWith("/");
  const [start, end] = (!isFolder && spanIn(slot, subject ?? "")) || [0, text.trimEnd().length];
  const span = text.slice(start, end);
  const isWhole = span === text.trimEnd();
  const wanted = meaningOf(comparison)?.meant ?? comparison;
  const own = kept.filter((other) => spanIn(slot, other.subject ?? ""));

  // The hook will do to the new span what it did to the old one.
  const predicted = (seen: string, next: string) => {
    const at = seen.toLowerCase().indexOf(span.toLowerCase());
    if (at < 0) return seen;
    return slot.form === "path" && isAbsolute(next) ? next : seen.slice(0, at) + next + seen.slice(at + span.length);
  };
  const takes = (other: Comparison | typeof wanted, seen: string, next: string) =>
    matches({ ...other, ignoresCase: true }, predicted(seen, next));
  const stillHolds = (other: Comparison, next: string) =>
    other.relation === "equals" && slot.form !== "word"
      ? spanIn({ ...slot, text: text.slice(0, start) + next + text.slice(end) }, other.pattern) !== undefined
      : takes(other, other.subject ?? "", next);
  // What a hook does to a command is hard to predict. A path that misses the pattern is sure to be in vain.
  const weight = slot.form === "path" ? 3 : 1;
  const score = (next: string) =>
    2 * Number(own.every((other) => stillHolds(other, next))) + weight * Number(takes(wanted, subject || span, next));

  const isSuffix = subject === "" && sample.startsWith(".");
  const spans =
    slot.form === "path" && isWhole ? pathSpans(text, sample, folders) : textSpans(slot, span, sample, isSuffix);
  // A sign alone can't be found again in the next comparison, whereas the old text with the sign can.
  const affixed = isWhole || /\w{3}.*\w{3}/.test(sample) ? [] : [`${sample}${span}`, `${span}${sample}`];
  return [...new Set([...(wanted.relation === "equals" ? [] : affixed), ...spans])]
    .map((next) => ({ next, score: score(next) }))
    .sort((a, b) => b.score - a.score)
    .map(({ next }) => text.slice(0, start) + next + text.slice(end))
    .filter((next) => next !== text && next.trim() !== "");
}

function textSpans({ form, inCall }: Slot, span: string, sample: string, isSuffix: boolean): string[] {
  switch (form) {
    case "line": {
      const words = completed(sample);
      const joined = `${span}${words}`;
      return [
        ...(isSuffix ? [joined] : []),
        words,
        `${span} ${words}`,
        `${words} ${span}`,
        joined,
        `${span}\n${words}`,
      ];
    }
    case "lines": {
      const line = completedLine(sample, span);
      const isValue = !inCall && !span.includes("\n") && !/[:=]/.test(line);
      return isValue ? [line, `${span}\n${line}`] : [withLine(span, sample), `${span}\n${line}`, line];
    }
    case "json":
      return /^\s*[{[]/.test(span) ? [] : [JSON.stringify(sample).slice(1, -1)];
    default:
      return [
        // What follows a prefix is most often tested next, and an empty rest can't be found again in the probe.
        sample.replace(/[/:]$/, "$&canary"),
        `${sample}${span}`,
        `${span}${sample}`,
        `${span} ${sample}`,
        withScheme(span, sample),
      ];
  }
}

/** A line that ends in a key or a space wants a value. A number passes more checks than a word does, and this one is new to the text. */
function completedLine(line: string, text: string): string {
  return /[:=]\s*$|\S $/.test(line) ? `${line.replace(/:$/, ": ")}${4700 + text.length}` : line;
}

/** A text with one more line, in its front matter if it has any. */
export function withLine(text: string, line: string): string {
  const whole = completedLine(line, text);
  return text.startsWith("---\n") ? text.replace("\n", () => `\n${whole}\n`) : `${text.trimEnd()}\n${whole}`;
}

/** A host's name or a server's tool, in place of the one that stands there. */
function withScheme(span: string, sample: string): string {
  return span.replace(/^(\w+:\/\/)[^/]+|^(mcp_.*__?)[a-z]+_[a-z]+$/, (_, scheme = "", server = "") =>
    server ? `${server}${sample.replace(/^_+/, "")}` : `${scheme}${sample.replace(/^\./, "canary.")}`,
  );
}

function pathSpans(path: string, sample: string, folders: Folders): string[] {
  // The agent's paths hold no variables, and backslashes only on Windows.
  if (/[\0\n]|\.\.\/|\$\{?[A-Z]/.test(sample) || isKeyText(sample) || (sep === "/" && sample.includes("\\"))) return [];
  const alone = asPaths(sample.trim().replaceAll("//", "/canary/"), extname(path) || ".txt", folders).map((one) =>
    one.replace(/^~(?=\/)/, () => folders.home),
  );
  const mixed = alone.flatMap((one) => [
    `${dirname(path)}/${basename(one)}`,
    `${dirname(one)}/${basename(path)}`,
    ...(extname(path) ? [] : [`${path}/${basename(one)}`]),
  ]);
  // A pattern may want the very end of the name, whatever that looks like.
  const ending = `${path.slice(0, path.length - extname(path).length)}${sample.trim()}`;
  return [...alone, ...mixed, ...(sample.includes("/") ? [] : [ending])].map((one) => one.replace(/^\.\//, ""));
}
