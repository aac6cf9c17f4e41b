import type { Path } from "@canarygate/hosts";
import { isMap, isNode, isScalar, isSeq } from "yaml";
import { nestsTooDeep, type Parsed, type Span, type Spot, type SyntaxFault, tooDeep, unparsed } from "./syntax.ts";
import { invalidYaml, looseReading, parseYaml, strictReading, withoutTabs } from "./yaml-readings.ts";

/**
 * Reads the `hooks` and `name` of a Markdown file's front matter as their author meant them, even if another key is no
 * valid YAML. Of a description, the value says only that there is one. `readings` has what hosts make of the whole.
 */
export function parseFrontMatter(text: string): Parsed {
  const start = text.length - text.trimStart().length;
  const end = /^---[ \t]*\r?\n/.test(text.slice(start)) ? closingLine(text.slice(start)) : undefined;
  const block = text.slice(0, start + (end?.index ?? -1) + 1);
  const described = /^["']?description["']?[ \t]*:/m.test(block) && { description: true };
  if (!/^["']?hooks["']?[ \t]*:/m.test(block)) {
    const name = /^name:[ \t]*["']?([^\s"']+)/m.exec(block)?.[1];
    return { value: { ...described, ...(name && { name }) }, faults: [], find: () => undefined };
  }

  try {
    const strict = strictReading(block);
    const source = strict.fault ? withoutTabs(withoutOtherKeys(block)) : { text: block, original: (at: number) => at };
    const document = parseYaml(source.text);
    const { hooks, name } = document.toJS() ?? {};
    const value = { hooks, ...(name !== undefined && { name }), ...described };
    if (nestsTooDeep(value)) return tooDeep();
    const faults = document.errors.map(({ message, pos: [offset] }) => invalidYaml(message, source.original(offset)));
    if (start > 0) faults.unshift({ kind: "syntax", cause: "blank space stands before its front matter", offset: 0 });
    const cause = "its front matter doesn't end with a line of exactly three dashes";
    const oddEnd: SyntaxFault = { kind: "syntax", cause, offset: block.length };
    return {
      value,
      faults: faults.slice(0, 1),
      find: (path) => find(document.contents, path, source.original),
      readings: { strict: end?.[1] === "---" ? strict : { fault: oddEnd }, loose: looseReading(block) },
    };
  } catch (error) {
    return unparsed(`its front matter can't be read (${(error as Error).message})`);
  }
}

function closingLine(text: string): RegExpExecArray | null {
  return /\n(-{3,})[ \t]*(?:\r?\n|$)/.exec(text) ?? /\n([ \t]+---)/.exec(text);
}

function withoutOtherKeys(block: string): string {
  let keep = false;
  return block.replace(/^.+$/gm, (line) => {
    if (/^[\w"']/.test(line)) keep = /^["']?(hooks|name)["']?[ \t]*:/.test(line);
    return keep ? line : " ".repeat(line.length);
  });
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
