import type { Node } from "jsonc-parser";
import { scanTokens, spanOf } from "../documents/json.ts";
import type { Span } from "../documents/syntax.ts";

// `removeMember` undoes `addMember` byte for byte, so the two must agree on every space.

export function splice(text: string, { start, end }: Span, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

function indentAt(text: string, offset: number): string {
  return text.slice(text.lastIndexOf("\n", offset) + 1, offset).match(/^[ \t]*/)?.[0] ?? "";
}

function styleOf(text: string): { newline: string; step: string } {
  return { newline: text.includes("\r\n") ? "\r\n" : "\n", step: text.match(/^[ \t]+(?=")/m)?.[0] ?? "  " };
}

/** A value as JSON in the text's own style, for a line with this indent. Without one, it stays on one line. */
function render(text: string, value: unknown, indent: string | undefined): string {
  if (indent === undefined) return JSON.stringify(value);
  const { newline, step } = styleOf(text);
  return JSON.stringify(value, null, step).replaceAll("\n", newline + indent);
}

export function replaceValue(text: string, node: Node, value: unknown): string {
  const span = spanOf(node);
  const spansLines = text.slice(span.start, span.end).includes("\n");
  return splice(text, span, render(text, value, spansLines ? indentAt(text, span.start) : undefined));
}

/** Adds an item to the end of a list or, given a key, a property to the end of an object. */
export function addMember(text: string, container: Node, value: unknown, key?: string): string {
  const { newline, step } = styleOf(text);
  const label = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const last = container.children?.at(-1);
  const insertAt = (offset: number, inserted: string) => splice(text, { start: offset, end: offset }, inserted);
  if (!last) {
    const outer = indentAt(text, container.offset);
    const isMinified = container.parent !== undefined && !text.trim().includes("\n");
    const lines = `${newline}${outer}${step}${label}${render(text, value, outer + step)}${newline}${outer}`;
    return insertAt(container.offset + 1, isMinified ? label + render(text, value, undefined) : lines);
  }

  const { commas, comments } = scanTokens(text);
  const lastEnd = spanOf(last).end;
  const trailingComma = commas.find((comma) => comma >= lastEnd && comma < spanOf(container).end);
  const onOwnLine = text.slice(container.offset, last.offset).includes("\n");
  const indent = onOwnLine ? indentAt(text, last.offset) : undefined;
  const member = `${onOwnLine ? newline + indent : " "}${label}${render(text, value, indent)}`;

  // A comment on the last member's line stays with that member.
  let offset = trailingComma === undefined ? lastEnd : trailingComma + 1;
  for (const { start, end } of onOwnLine ? comments : []) {
    if (start >= offset && /^[ \t]*$/.test(text.slice(offset, start))) offset = end;
  }
  if (trailingComma !== undefined) return insertAt(offset, `${member},`);
  return splice(insertAt(offset, member), { start: lastEnd, end: lastEnd }, ",");
}

/** Removes a list's item or an object's property, with its comma and the space before it. Comments stay. */
export function removeMember(text: string, container: Node, member: Node): string {
  const { commas, comments } = scanTokens(text);
  const siblings = container.children ?? [];
  const index = siblings.indexOf(member);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  const span = spanOf(member);
  const commaAfter = commas.find((comma) => comma >= span.end && comma < (next?.offset ?? spanOf(container).end));
  const rest = commaAfter === undefined ? text : splice(text, { start: commaAfter, end: commaAfter + 1 }, "");

  const gapStart = text.slice(0, span.start).trimEnd().length;
  const lineComment = comments.find(({ start, end }) => start < gapStart && end >= gapStart && text[start + 1] === "/");
  const start = lineComment?.end ?? gapStart;
  const closing = `${styleOf(text).newline}${indentAt(text, container.offset)}`;
  const isAlone = !previous && !next && !lineComment && text.slice(start, span.start).includes("\n");
  let cut = { start, end: isAlone && rest.startsWith(closing, span.end) ? span.end + closing.length : span.end };
  const after = rest.slice(span.end);
  if (!/^[ \t]*[\r\n]/.test(after) && (lineComment || (!previous && next))) {
    // What follows on this line takes the member's place.
    cut = { start: span.start, end: span.end + after.search(/[^ \t]/) };
  }

  const shortened = splice(rest, cut, "");
  const commaBefore = previous && commaAfter === undefined ? commas.findLast((comma) => comma < span.start) : undefined;
  return commaBefore === undefined ? shortened : splice(shortened, { start: commaBefore, end: commaBefore + 1 }, "");
}
