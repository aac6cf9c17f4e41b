import type { Path } from "@canarygate/hosts";
import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { nestsTooDeep, type Parsed, type Span, type Spot, tooDeep, unparsed } from "./syntax.ts";

/**
 * Reads the `hooks` and `name` of a Markdown file's front matter. The other keys are blanked first: descriptions are
 * often no valid YAML, and hosts forgive that. Of a description, the result says only that there is one.
 */
export function parseFrontMatter(text: string): Parsed {
  const start = text.length - text.trimStart().length;
  const length = /^---[ \t]*\r?\n/.test(text.slice(start)) ? text.slice(start).search(/\n---[ \t]*(\r?\n|$)/) : -1;
  const block = text.slice(0, start + length + 1);
  const described = /^["']?description["']?[ \t]*:/m.test(block) && { description: true };
  if (!/^["']?hooks["']?[ \t]*:/m.test(block)) {
    const name = /^name:[ \t]*["']?([^\s"']+)/m.exec(block)?.[1];
    return { value: { ...described, ...(name && { name }) }, faults: [], find: () => undefined };
  }

  let keep = false;
  const kept = block.replace(/^.+$/gm, (line) => {
    if (/^[\w"']/.test(line)) keep = /^["']?(hooks|name)["']?[ \t]*:/.test(line);
    return keep ? line : " ".repeat(line.length);
  });
  try {
    const document = parseDocument(kept, { uniqueKeys: false, prettyErrors: false });
    const value: unknown = { ...document.toJS(), ...described };
    if (nestsTooDeep(value)) return tooDeep();
    const faults = document.errors.map(({ message, pos: [offset] }) => {
      return { kind: "syntax" as const, cause: `its front matter isn't valid YAML (${message})`, offset };
    });
    if (start > 0) faults.unshift({ kind: "syntax", cause: "blank space stands before its front matter", offset: 0 });
    return { value, faults: faults.slice(0, 1), find: (path) => find(document.contents, path) };
  } catch (error) {
    return unparsed(`its front matter can't be read (${(error as Error).message})`);
  }
}

function find(root: unknown, path: Path): Spot | undefined {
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

function spanOf(node: unknown): Span | undefined {
  return isNode(node) && node.range ? { start: node.range[0], end: node.range[1] } : undefined;
}
