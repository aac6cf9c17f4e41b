import type { Path } from "@canarygate/hosts";
import { type Node, parseTree } from "jsonc-parser";
import { parse } from "../documents/document.ts";
import { findNode, scanTokens } from "../documents/json.ts";
import { locator } from "../documents/positions.ts";
import { type Parsed, syntaxOf } from "../documents/syntax.ts";
import { addMember, removeMember, replaceValue, splice } from "./json-members.ts";

/** A file's text before it is saved. The file's name gives the syntax. */
export interface Draft {
  file: string;
  text: string;
}

/** Sets the value at a JSON pointer. JSON gets any missing parents; TOML and front matter only have a scalar replaced. */
export function setValue(draft: Draft, pointer: string, value: unknown): string {
  const path = pathOf(pointer);
  if (syntaxOf(draft.file) !== "json") return setScalar(draft, path, value);
  const { text, root } = openJson(draft);
  const node = findNode(root, path);
  return node ? replaceValue(text, node, value) : create({ ...draft, text }, root, path, value);
}

/** Adds an item to the end of a JSON list, which is made if it is missing. */
export function appendItem(draft: Draft, pointer: string, item: unknown): string {
  const path = pathOf(pointer);
  const { text, root } = openJson(draft);
  const list = findNode(root, path);
  if (list && list.type !== "array") throw refusal(draft, `${pointer} is not a list`);
  return list ? addMember(text, list, item) : create({ ...draft, text }, root, path, [item]);
}

/** Removes an item from a JSON list, or a key from an object. After `appendItem`, it restores the exact text. */
export function removeItem(draft: Draft, pointer: string): string {
  const { text, root } = openJson(draft);
  const node = findNode(root, pathOf(pointer));
  const member = node?.parent?.type === "property" ? node.parent : node;
  if (!member?.parent) throw refusal(draft, `there is nothing at ${pointer}`);
  return removeMember(text, member.parent, member);
}

export function renameKey(draft: Draft, pointer: string, key: string): string {
  const path = pathOf(pointer);
  const parsed = open(draft);
  const span = parsed.find(path)?.key;
  if (!span) throw refusal(draft, `there is no single key at ${pointer}`);
  if (parsed.find([...path.slice(0, -1), key])) throw refusal(draft, `it already has a key "${key}" there`);
  const staysBare = /^\w/.test(draft.text.charAt(span.start)) && /^[A-Za-z][\w-]*$/.test(key);
  return splice(draft.text, span, staysBare ? key : JSON.stringify(key));
}

export function stripTrailingCommas(text: string): string {
  const bounds = [-1, ...scanTokens(text).trailingCommas];
  return bounds.map((comma, index) => text.slice(comma + 1, bounds[index + 1])).join("");
}

function pathOf(pointer: string): Path {
  if (pointer !== "" && !pointer.startsWith("/")) throw new Error(`"${pointer}" is not a JSON pointer.`);
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

function refusal({ file }: Draft, cause: string): Error {
  return new Error(`Can't edit ${file}: ${cause}.`);
}

function open(draft: Draft): Parsed {
  const parsed = parse(draft.file, draft.text);
  const fault = parsed.faults.find(({ kind }) => kind === "syntax" || kind === "unreadable");
  if (fault) throw refusal(draft, `${fault.cause} (line ${locator(draft.file, draft.text)(fault.offset).line})`);
  return parsed;
}

function openJson(draft: Draft): { text: string; root: Node } {
  if (syntaxOf(draft.file) !== "json") throw refusal(draft, "items can be added to and removed from JSON only");
  open(draft);
  const text = draft.text.trim() === "" ? "{}\n" : draft.text;
  return { text, root: parseTree(text, [], { allowTrailingComma: true }) as Node };
}

function create(draft: Draft, root: Node, path: Path, value: unknown): string {
  const [parentPath, key] = [path.slice(0, -1), String(path.at(-1))];
  const parent = findNode(root, parentPath);
  if (!parent) return create(draft, root, parentPath, { [key]: value });
  if (parent.type !== "object") throw refusal(draft, `/${parentPath.join("/")} is not an object`);
  return addMember(draft.text, parent, value, key);
}

/** JSON's strings, numbers and booleans are valid in TOML and YAML too. */
function setScalar(draft: Draft, path: Path, value: unknown): string {
  const parsed = open(draft);
  const span = parsed.find(path)?.value;
  const old = path.reduce((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], parsed.value);
  const isList = syntaxOf(draft.file) === "starlark" && Array.isArray(old) && Array.isArray(value);
  if (!span || (!isList && (typeof old === "object" || typeof value === "object"))) {
    throw refusal(draft, "outside JSON, only a string, number or boolean that is there can be replaced");
  }
  // A YAML block's span takes in the line break after it.
  const end = span.start + draft.text.slice(span.start, span.end).trimEnd().length;
  return splice(
    draft.text,
    { start: span.start, end },
    (isList ? `[${value.map((item) => JSON.stringify(item)).join(", ")}]` : JSON.stringify(value)).replaceAll(
      "\x7f",
      "\\u007f",
    ),
  );
}
