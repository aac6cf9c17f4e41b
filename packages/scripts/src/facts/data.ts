import { basename, extname, isAbsolute, resolve } from "node:path";
import type { Process } from "./process.ts";
import type { Reader } from "./reader.ts";
import type { Source } from "./source.ts";
import { influencedBy, knownTexts, type TextAtom, UNKNOWN, union, type Value } from "./value.ts";

const MAX_DATA_LENGTH = 256 * 1024;
const MAX_STRINGS = 2000;
const MAX_LINE_LENGTH = 2000;

/** Files that hold secrets or records, and never rules. What is in a literal may end up in a report. */
const NOT_RULES =
  /^\.env|\.env$|credential|^\.(npmrc|netrc|pypirc)$|^id_|\.(pem|key|log|jsonl|lock)$|lock\.(json|yaml)$/;
const NAMED_AS_RULES =
  /rules|patterns|polic(y|ies)|den(y|ied)|(block|black)[-_]?list|blocked|forbidden|banned|dangerous|protected/i;
const STRUCTURED = new Set([".json", ".jsonc", ".json5", ".yaml", ".yml", ".toml", ".ini", ".cfg"]);
const QUOTED = /"((?:[^"\\\n]|\\.)*)"(\s*:)?|'((?:[^'\n]|'')*)'/g;
const KEY_OR_DASH = /^\s*(?:-\s+(?:[\w.-]+:\s+)?|[\w.-]+(?::\s+|\s*=\s*))/;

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
  if (text === undefined || text.length > MAX_DATA_LENGTH || text.includes("\0")) return [];
  const source = reader.source(path, "data", text);
  const texts = stringsIn(source, extname(path)).slice(0, MAX_STRINGS);
  for (const { text, site } of texts) if (site) reader.literal(text, site);
  return [{ kind: "data", file: path, texts }];
}

function stringsIn(source: Source, extension: string): TextAtom[] {
  return [...source.text.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index: start }) => {
    const site = { source, start, end: start + line.length, exact: false };
    const isComment = /^\s*(#|\/\/)/.test(line);
    const read =
      extension === ".md"
        ? markdownStrings
        : STRUCTURED.has(extension)
          ? structuredStrings
          : (text: string) => [text.trim()];
    return (isComment ? [] : read(line)).filter(Boolean).map((text): TextAtom => ({ kind: "text", text, site }));
  });
}

function structuredStrings(line: string): string[] {
  const lead = line.length < MAX_LINE_LENGTH ? KEY_OR_DASH.exec(line)?.[0] : undefined;
  const rest = lead && line.slice(lead.length).split(" #")[0]?.trim();
  const bare = rest && /^[^"'#{|>]/.test(rest) ? rest : undefined;
  if (bare && !bare.startsWith("[")) return [bare];
  const quoted = [...line.matchAll(QUOTED)].map(([, double, isKey, single]) => {
    if (double === undefined) return (single ?? "").replaceAll("''", "'");
    return isKey && /^\w+$/.test(double) ? "" : double.replace(/\\(["\\/])/g, "$1");
  });
  if (quoted.length > 0 || !bare) return quoted;
  return bare.endsWith("]")
    ? bare
        .slice(1, -1)
        .split(",")
        .map((item) => item.trim())
    : [bare.slice(1) && bare];
}

/** Front matter, list items and code spans. */
function markdownStrings(line: string): string[] {
  const spans = [...line.matchAll(/`([^`]+)`/g)].map((match) => match[1] ?? "");
  return spans.length > 0 ? spans : structuredStrings(line.replace(/^(\s*)\*\s/, "$1- "));
}
