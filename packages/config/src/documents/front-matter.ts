import type { Path } from "@canarygate/hosts";
import { isMap, isNode, isScalar, isSeq } from "yaml";
import { nestsTooDeep, type Parsed, type Span, type Spot, type SyntaxFault, tooDeep, unparsed } from "./syntax.ts";
import {
  asWritten,
  invalidYaml,
  looseReading,
  parseMended,
  strictReading,
  withoutTabs,
  yamlParser,
} from "./yaml-readings.ts";

const HOOKS_KEY = /^["']?hooks["']?[ \t]*:/m;

/**
 * Reads the `hooks` and `name` of a Markdown file's front matter as their author meant them, even if another key is no
 * valid YAML. Of a description, the value says only that there is one. `readings` has what hosts make of the whole.
 */
export function parseFrontMatter(text: string): Parsed {
  const start = text.length - text.trimStart().length;
  const end = /^---[ \t]*\r?\n/.test(text.slice(start)) ? closingLine(text.slice(start)) : undefined;
  const block = text.slice(0, start + (end?.index ?? -1) + 1);
  const described = /^["']?description["']?[ \t]*:/m.test(block) && { description: true };
  const firstWord = /^name:[ \t]*["']?([^\s"']+)/m.exec(block)?.[1];
  if (!HOOKS_KEY.test(block))
    return { value: { ...described, ...(firstWord && { name: firstWord }) }, faults: [], find: () => undefined };

  try {
    const parse = yamlParser(block);
    const [strict, loose] = [strictReading(parse, block), looseReading(parse, block)];
    const meant = strict.fault ? withoutTabs(withoutOtherKeys(block)) : asWritten(block);
    const { document, errors, original } = parseMended(parse, meant);
    const { hooks } = document.toJS() ?? {};
    const { name = firstWord }: { name?: unknown } = strict.value ?? loose.value ?? {};
    const value = { hooks, ...(name !== undefined && { name }), ...described };
    if (nestsTooDeep(value) || strict.fault?.kind === "unreadable") return tooDeep();
    const faults = errors.map(({ message, pos: [offset] }) => invalidYaml(message, original(offset)));
    if (start > 0) faults.unshift({ kind: "syntax", cause: "blank space stands before its front matter", offset: 0 });
    const cause = "its front matter doesn't end with a line of exactly three dashes";
    const oddEnd: SyntaxFault = { kind: "syntax", cause, offset: block.length };
    return {
      value,
      faults: faults.slice(0, 1),
      find: (path) => find(document.contents, path, original),
      readings: { strict: end?.[1] === "---" ? strict : { fault: oddEnd }, loose },
    };
  } catch (error) {
    return unparsed(`its front matter can't be read (${(error as Error).message})`);
  }
}

function closingLine(text: string): RegExpExecArray | null {
  return /\n(-{3,})[ \t]*(?:\r?\n|$)/.exec(text) ?? /\n([ \t]+---)/.exec(text);
}

/** Blanks out the keys that the hooks don't need. They need a key that has the anchor of an alias. */
function withoutOtherKeys(block: string): string {
  const aliases = new Set(block.match(/(?<=\s\*)[\w-]+/g));
  const isNeeded = (part: string) =>
    HOOKS_KEY.test(part) || part.match(/(?<=\s&)[\w-]+/g)?.some((anchor) => aliases.has(anchor));
  const parts = block.split(/^(?=[\w"'])/m);
  return parts.map((part) => (isNeeded(part) ? part : part.replace(/./g, " "))).join("");
}

function find(root: unknown, path: Path, original: (offset: number) => number): Spot | undefined {
  const spanOf = (node: unknown): Span | undefined =>
    isNode(node) && node.range ? { start: original(node.range[0]), end: original(node.range[1]) } : undefined;
  let [node, key]: unknown[] = [root];
  for (const step of path) {
    const pair = isMap(node)
      ? node.items.findLast((item) => isScalar(item.key) && String(item.key.value) === String(step))
      : undefined;
    [node, key] = isSeq(node) ? [node.items[Number(step)]] : [pair?.value, pair?.key];
  }
  const value = spanOf(node);
  return value && { value, key: spanOf(key) };
}
