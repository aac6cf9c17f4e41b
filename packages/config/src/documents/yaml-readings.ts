import { type Document, parseDocument, type YAMLError } from "yaml";
import { type Reading, type SyntaxFault, tooDeep } from "./syntax.ts";

function parseYaml(text: string, uniqueKeys: boolean): Document {
  return parseDocument(text, { uniqueKeys, merge: true, prettyErrors: false, logLevel: "error" });
}

export function invalidYaml(message: string, offset: number): SyntaxFault {
  return { kind: "syntax", cause: `its front matter isn't valid YAML (${message})`, offset };
}

/** A text that was changed for the parser, and the way back from an offset in it. */
export interface Source {
  text: string;
  original(offset: number): number;
}

/** Where to add blank space, and how much, so that our parser takes something that a host's does. */
type Mend = (error: YAMLError, text: string) => [at: number, spaces: number] | undefined;

/** Each mend costs a parse of the whole text. */
const MAX_MENDS = 40;
const DEEP_INDENT = 40;

/** Indents the line that quotes or brackets go on in, if it starts like this. */
function indenting(start: RegExp): Mend {
  return ({ message, pos: [offset] }, text) => {
    if (!/^Missing closing .quote|sufficiently indented/.test(message)) return undefined;
    const rest = text.slice(offset).trimStart();
    const at = text.length - rest.length;
    const isLineStart = text.slice(text.lastIndexOf("\n", at) + 1, at).trim() === "";
    return isLineStart && start.test(rest) ? [text.lastIndexOf("\n", at) + 1, DEEP_INDENT] : undefined;
  };
}

const closingBrackets = indenting(/^[\]}]/);

/** Within quotes and brackets indentation doesn't count, and after them a comment needs no space before it. */
const anyLayout: Mend = (error, text) =>
  /^Comments must be separated/.test(error.message) ? [error.pos[0], 1] : indenting(/^./)(error, text);

/** Parses a text with the blank space that it lacks. If that doesn't make it valid, the errors are those of the text as it is. */
export function parseMended(
  source: Source,
  mend: Mend = anyLayout,
  uniqueKeys = false,
): Source & { document: Document } {
  const first = { ...source, document: parseYaml(source.text, uniqueKeys) };
  let current = first;
  for (let count = 0; count < MAX_MENDS; count++) {
    const { text, original, document } = current;
    const [error] = document.errors;
    if (!error) return current;
    const [at, spaces] = mend(error, text) ?? [];
    if (at === undefined || spaces === undefined) break;
    const mended = text.slice(0, at) + " ".repeat(spaces) + text.slice(at);
    current = {
      text: mended,
      original: (offset) => original(offset <= at ? offset : Math.max(at, offset - spaces)),
      document: parseYaml(mended, uniqueKeys),
    };
  }
  return first;
}

export function asWritten(text: string): Source {
  return { text, original: (offset) => offset };
}

function read(text: string, mend: Mend = closingBrackets, uniqueKeys = false): Reading {
  try {
    const { document } = parseMended(asWritten(text), mend, uniqueKeys);
    if (document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) return { fault: tooDeep().faults[0] };
    const [error] = document.errors;
    return error ? { fault: invalidYaml(error.message, error.pos[0]) } : { value: document.toJS() ?? {} };
  } catch (error) {
    return { fault: invalidYaml((error as Error).message, 0) };
  }
}

/** `block` is the front matter with its opening line. */
export function strictReading(block: string): Reading {
  const tab = /^\t[ \t]*(?:#.*)?$/m.exec(block);
  return tab
    ? { fault: invalidYaml("a blank line or a comment starts with a tab", tab.index) }
    : read(block, anyLayout, true);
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

/** The text with two spaces for each tab that starts a line. */
export function withoutTabs(text: string): Source {
  const added: number[] = [];
  const spaced = text.replace(/^\t+/gm, (tabs, offset: number) => {
    for (let tab = 0; tab < tabs.length; tab++) added.push(offset + tab + added.length);
    return "  ".repeat(tabs.length);
  });
  return { text: spaced, original: (offset) => offset - 1 - added.findLastIndex((at) => at < offset) };
}
