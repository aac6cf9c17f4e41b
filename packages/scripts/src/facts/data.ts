import { basename, extname, isAbsolute, resolve } from "node:path";
import type { Span } from "@canarygate/syntax";
import * as json from "jsonc-parser";
import * as yaml from "yaml";
import { influencedBy } from "./operations.ts";
import type { Process } from "./process.ts";
import type { Reader } from "./reader.ts";
import { wholeOf } from "./site.ts";
import { type Atom, knownTexts, type TextAtom, UNKNOWN, union, type Value } from "./value.ts";

const MAX_DATA_LENGTH = 512 * 1024;

/** Files that hold secrets or records, and never rules. What is in a literal may end up in a report. */
const NOT_RULES =
  /^\.env|\.env$|credential|^\.(npmrc|netrc|pypirc)$|^id_|\.(pem|key|log|jsonl|lock)$|lock\.(json|yaml)$/;
const NAMED_AS_RULES =
  /rules|patterns|polic(y|ies)|den(y|ied)|(block|black)[-_]?list|blocked|forbidden|banned|dangerous|protected/i;
const QUOTED = /"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|`([^`\n]+)`/g;
const KEY_OR_DASH = /^\s*(?:[-*]\s+(?:[\w.-]+:\s+)?|[\w.-]+(?::\s+|\s*=\s*))/;

/** The absolute paths that a value can name. */
export function pathsOf(process: Process, value: Value | undefined): string[] {
  const { path: folder } = process.folder;
  return knownTexts(value).flatMap(({ text }) =>
    text && !text.includes("\n") && (folder || isAbsolute(text)) ? resolve(folder ?? "", text) : [],
  );
}

export function watch(reader: Reader, process: Process, value: Value | undefined): void {
  for (const path of pathsOf(process, value)) if (!path.startsWith("/dev/")) reader.facts.watchedFiles.add(path);
}

export function noteWrite(reader: Reader, process: Process, value: Value | undefined): void {
  reader.facts.acts = true;
  for (const path of pathsOf(process, value)) reader.facts.writtenFiles.add(path);
}

/** What a program gets from reading the file that a value names. */
export function readData(reader: Reader, process: Process, value: Value): Value {
  watch(reader, process, value);
  const found = union(pathsOf(process, value).map((path) => loadData(reader, path)));
  return found.length > 0 ? found : influencedBy([]);
}

export function loadData(reader: Reader, path: string): Value {
  const isRules = !NOT_RULES.test(basename(path)) && !/^\/(dev|proc|sys)\//.test(path);
  const text = isRules ? reader.around.files.text(path) : undefined;
  if (isRules && NAMED_AS_RULES.test(basename(path)) && reader.around.files.read(path).status === "missing")
    return [{ kind: "data", file: path, texts: [], missing: true }, ...UNKNOWN];
  if (text === undefined || text.includes("\0")) return [];
  const source = reader.source(path, "data", text.length > MAX_DATA_LENGTH ? "" : text);
  if (source.text !== text)
    reader.facts.limits.push({ cause: "it is a data file of over 512 KiB", ...reader.at(wholeOf(source)) });
  const found = reader.around.files.remember(`data ${path}`, () => stringsIn(source.text, extname(path)));
  const texts = found.map(({ text, keys, ...at }): TextAtom => ({ kind: "text", text, keys, site: { source, ...at } }));
  for (const { text, site } of texts) if (site) reader.literal(text, site);
  return [{ kind: "data", file: path, texts }];
}

/** The part of a file's content that lies under a key, at any depth. */
export function underKey(data: Atom & { kind: "data" }, key: string): Atom {
  return { ...data, texts: data.texts.filter(({ keys }) => keys?.includes(key) ?? true) };
}

type Found = Span & { text: string; keys?: string[]; exact: boolean };

/** The strings of a file, less the plain words that are its keys. */
function stringsIn(text: string, extension: string): Found[] {
  const found: Found[] = [];
  const add = (text: unknown, isKey: boolean, start: number, end: number, path: readonly unknown[]) => {
    const isWanted = typeof text === "string" && (isKey ? /[^\w-]/.test(text) : text);
    if (isWanted) found.push({ text, keys: path.map(String), start, end, exact: false });
  };
  if (/^\.json[c5]?$/.test(extension)) {
    json.visit(text, {
      onLiteralValue: (value, at, length, _line, _column, path) => add(value, false, at, at + length, path()),
      onObjectProperty: (key, at, length, _line, _column, path) => add(key, true, at, at + length, path()),
    });
  } else if (/^\.ya?ml$/.test(extension)) {
    const keysOf = (path: readonly unknown[]) => path.filter(yaml.isPair).map(({ key }) => key);
    yaml.visit(yaml.parseDocument(text), {
      Scalar: (place, { value, range }, path) =>
        add(value, place === "key", range?.[0] ?? 0, range?.[1] ?? 0, keysOf(path)),
    });
  } else {
    const isList = !/^\.(md|toml|ini|cfg)$/.test(extension);
    for (const { 0: line, index: start } of text.matchAll(/[^\s].*(?<![ \t])/g)) {
      const texts = /^(#|\/\/)/.test(line) ? [] : isList ? [line] : valuesIn(line);
      for (const each of texts) if (each) found.push({ text: each, start, end: start + line.length, exact: isList });
    }
  }
  return found;
}

/** What a line of TOML, INI or Markdown holds: the plain text after its key or dash, or else its quoted strings. */
function valuesIn(line: string): string[] {
  const lead = KEY_OR_DASH.exec(line.slice(0, 200))?.[0];
  if (lead && /^[^"'#{|>[][^`]*$/.test(line.slice(lead.length))) return [line.slice(lead.length).split(" #")[0] ?? ""];
  return [...line.matchAll(QUOTED)].map(
    ([, double, single, code]) => double?.replace(/\\(["\\/])/g, "$1") ?? single ?? code ?? "",
  );
}
