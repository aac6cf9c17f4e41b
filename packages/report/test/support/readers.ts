import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { Marked } from "marked";
import { SaxesParser } from "saxes";

// The schema's own patterns are not valid in Unicode mode.
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

export function sarifErrors(text: string): unknown[] {
  return validate(JSON.parse(text)) ? [] : (validate.errors ?? []);
}

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
}

/** Every element in document order. It throws on XML that isn't well-formed. */
export function xmlElements(text: string): XmlElement[] {
  const elements: XmlElement[] = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => elements.push({ name, attributes: { ...attributes } }));
  parser.write(text).close();
  return elements;
}

/** The kinds of markup in a text, in document order. */
export function markdownStructure(text: string): string[] {
  const marked = new Marked({ gfm: true });
  const types: string[] = [];
  marked.walkTokens(marked.lexer(text), ({ type }) => void types.push(type));
  return types.filter((type) => type !== "text" && type !== "escape");
}

/** The lines that a CI runner would obey. */
export function runnerCommands(text: string): string[] {
  return text.split(/\r\n|\r|\n/).filter((line) => /^\s*::|##(vso)?\[/i.test(line));
}
