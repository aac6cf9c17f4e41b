import { type Document, parseDocument, type YAMLError } from "yaml";
import { type Reading, type SyntaxFault, tooDeep } from "./syntax.ts";

type YamlParser = (text: string) => Document;

const parseYaml: YamlParser = (text) => parseDocument(text, { merge: true, prettyErrors: false, logLevel: "error" });

/** A parser for the readings of one block. They share one parse of it, and only a text that they change costs another. */
export function yamlParser(block: string): YamlParser {
  let shared: Document | undefined;
  return (text) => {
    if (text !== block) return parseYaml(text);
    shared ??= parseYaml(block);
    return shared;
  };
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

/** Within quotes and brackets indentation doesn't count, and after them a comment needs no space before it. */
const anyLayout: Mend = (error, text) =>
  /^Comments must be separated/.test(error.message) ? [error.pos[0], 1] : indenting(/^./)(error, text);

/** What one kind of host takes beyond valid YAML. */
interface Dialect {
  mend: Mend;
  forgivesRepeats: boolean;
}

const STRICT: Dialect = { mend: anyLayout, forgivesRepeats: false };
const LOOSE: Dialect = { mend: indenting(/^[\]}]/), forgivesRepeats: true };
const AS_MEANT: Dialect = { mend: anyLayout, forgivesRepeats: true };

type Mended = Source & { document: Document; errors: YAMLError[] };

/** Parses a text with the blank space that it lacks. If that doesn't make it valid, the errors are those of the text as it is. */
export function parseMended(parse: YamlParser, source: Source, { mend, forgivesRepeats }: Dialect = AS_MEANT): Mended {
  const attempt = ({ text, original }: Source): Mended => {
    const document = parse(text);
    const errors = document.errors.filter(({ code }) => !forgivesRepeats || code !== "DUPLICATE_KEY");
    return { text, original, document, errors };
  };
  const first = attempt(source);
  let current = first;
  for (let count = 0; count < MAX_MENDS; count++) {
    const { text, original, errors } = current;
    if (!errors[0]) return current;
    const [at, spaces] = mend(errors[0], text) ?? [];
    if (at === undefined || spaces === undefined) break;
    current = attempt({
      text: text.slice(0, at) + " ".repeat(spaces) + text.slice(at),
      original: (offset) => original(offset <= at ? offset : Math.max(at, offset - spaces)),
    });
  }
  return first;
}

export function asWritten(text: string): Source {
  return { text, original: (offset) => offset };
}

function read(parse: YamlParser, text: string, dialect: Dialect): Reading {
  try {
    const { document, errors } = parseMended(parse, asWritten(text), dialect);
    if (errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) return { fault: tooDeep().faults[0] };
    const [error] = errors;
    return error ? { fault: invalidYaml(error.message, error.pos[0]) } : { value: document.toJS() ?? {} };
  } catch (error) {
    return { fault: invalidYaml((error as Error).message, 0) };
  }
}

/** `block` is the front matter with its opening line. */
export function strictReading(parse: YamlParser, block: string): Reading {
  const tab = /^\t[ \t]*(?:#.*)?$/m.exec(block);
  return tab
    ? { fault: invalidYaml("a blank line or a comment starts with a tab", tab.index) }
    : read(parse, block, STRICT);
}

/** Ends at the first `---`, even within a line, and gives invalid YAML a second try. */
export function looseReading(parse: YamlParser, block: string): Reading {
  const whole = readTwice(parse, block);
  const offset = block.indexOf("---", block.indexOf("---") + 3);
  if (offset < 0) return whole;
  const cause = "its front matter ends at the first `---`, even within a value or a comment";
  const { value } = readTwice(parse, block.slice(0, offset));
  return { value, fault: value || whole.value ? { kind: "syntax", cause, offset } : whole.fault };
}

/** The second try can turn a value into a string that was none, so the first one's fault is kept. */
function readTwice(parse: YamlParser, text: string): Reading {
  // A tab on a blank line or before a comment is no fault to such a host.
  const spaced = text.replace(/^[ \t]+(?=#|$)/gm, (blank) => " ".repeat(blank.length));
  const first = read(parse, spaced, LOOSE);
  if (!first.fault) return first;
  const quoted = text.replace(/^([A-Za-z_-]+):[ \t]+(\S.*)$/gm, (line, key: string, value: string) => {
    const isPlain = /^(["']).*\1$/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value);
    return isPlain ? line : `${key}: ${JSON.stringify(value)}`;
  });
  return { value: read(parse, withoutTabs(quoted).text, LOOSE).value, fault: first.fault };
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
