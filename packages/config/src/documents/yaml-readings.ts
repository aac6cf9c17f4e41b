import { type Document, parseDocument } from "yaml";
import type { Reading, SyntaxFault } from "./syntax.ts";

export function parseYaml(text: string, uniqueKeys = false): Document {
  return parseDocument(text, { uniqueKeys, merge: true, prettyErrors: false, logLevel: "error" });
}

export function invalidYaml(message: string, offset: number): SyntaxFault {
  return { kind: "syntax", cause: `its front matter isn't valid YAML (${message})`, offset };
}

function read(text: string, uniqueKeys = false): Reading {
  try {
    const document = parseYaml(text, uniqueKeys);
    const [error] = document.errors;
    return error ? { fault: invalidYaml(error.message, error.pos[0]) } : { value: document.toJS() ?? {} };
  } catch (error) {
    return { fault: invalidYaml((error as Error).message, 0) };
  }
}

/** `block` is the front matter with its opening line. */
export function strictReading(block: string): Reading {
  return read(block, true);
}

/** Ends at the first `---`, even within a line, and gives invalid YAML a second try. */
export function looseReading(block: string): Reading {
  const whole = readTwice(block);
  const offset = block.indexOf("---", block.indexOf("---") + 3);
  if (offset < 0) return whole;
  const cause = "its front matter ends at the first `---`, even within a value or a comment";
  const { value } = readTwice(block.slice(0, offset));
  return { value, fault: value || whole.value ? { kind: "syntax", cause, offset } : whole.fault };
}

/** The second try can turn a value into a string that was none, so the first one's fault is kept. */
function readTwice(text: string): Reading {
  // A tab on a blank line or before a comment is no fault to such a host.
  const first = read(text.replace(/^[ \t]+(?=#|$)/gm, (blank) => " ".repeat(blank.length)));
  if (!first.fault) return first;
  const quoted = text.replace(/^([A-Za-z_-]+):[ \t]+(\S.*)$/gm, (line, key: string, value: string) => {
    const isPlain = /^(["']).*\1$/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value);
    return isPlain ? line : `${key}: ${JSON.stringify(value)}`;
  });
  return { value: read(withoutTabs(quoted).text).value, fault: first.fault };
}

/** The text with two spaces for each tab that starts a line, and the way back from an offset in it. */
export function withoutTabs(text: string): { text: string; original(offset: number): number } {
  const added: number[] = [];
  const spaced = text.replace(/^\t+/gm, (tabs, offset: number) => {
    for (let tab = 0; tab < tabs.length; tab++) added.push(offset + tab + added.length);
    return "  ".repeat(tabs.length);
  });
  return { text: spaced, original: (offset) => offset - 1 - added.findLastIndex((at) => at < offset) };
}
