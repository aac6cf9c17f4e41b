import type { FileFault, Path, Position, SettingsDocument } from "@canarygate/hosts";
import { readFile, type TextFile } from "../files/read-file.ts";
import type { World } from "../model/world.ts";
import { parseFrontMatter } from "./front-matter.ts";
import { parseJson } from "./json.ts";
import { locator } from "./positions.ts";
import { parseStarlark } from "./starlark.ts";
import { type Parsed, type Reading, type SyntaxFault, syntaxOf } from "./syntax.ts";
import { parseToml } from "./toml.ts";

/** Parses a text in the syntax that its file's name shows. */
export function parse(file: string, text: string): Parsed {
  return { json: parseJson, toml: parseToml, starlark: parseStarlark, "front-matter": parseFrontMatter }[
    syntaxOf(file)
  ](text);
}

/** Undefined if there is no such file. Whatever else is wrong is in its `faults`. */
export function readDocument(file: string, world: Pick<World, "pending">): SettingsDocument | undefined {
  const content = readFile(file, world);
  if (content.status === "missing") return undefined;
  const text = content.status === "read" ? content.text : "";
  const parsed = parse(file, text);
  const faults: SyntaxFault[] =
    content.status === "read"
      ? [...encodingFaults(content), ...parsed.faults]
      : [{ kind: "unreadable", cause: content.cause, offset: 0 }];
  const positionOf = locator(file, text);
  const placed = ({ kind, cause, offset }: SyntaxFault): FileFault => ({ kind, cause, position: positionOf(offset) });
  const reading = ({ value, fault }: Reading) => ({ value, fault: fault && placed(fault) });
  const { readings } = parsed;

  function locate(path: Path, part: "key" | "value" = "value"): Position {
    const spot = parsed.find(path);
    if (!spot && path.length > 0) return locate(path.slice(0, -1));
    return positionOf((spot?.[part] ?? spot?.value)?.start ?? 0);
  }
  return {
    file,
    value: parsed.value,
    faults: faults.map(placed),
    ...(readings && { readings: { strict: reading(readings.strict), loose: reading(readings.loose) } }),
    locate,
    textAt(path) {
      const span = parsed.find(path)?.value;
      return span && text.slice(span.start, span.end);
    },
    repeatedKeys: () =>
      (parsed.repeatedKeys?.() ?? []).map(({ path, offset }) => ({ path, position: positionOf(offset) })),
  };
}

/** The faults that keep one of canarygate's own files from being used. Those are read however else they are saved. */
export function fatalFaults({ faults }: SettingsDocument): FileFault[] {
  return faults.filter(({ kind }) => kind === "syntax" || kind === "unreadable" || kind === "code-page");
}

function encodingFaults({ text, encoding, bom }: TextFile): SyntaxFault[] {
  if (encoding === "code-page")
    return [{ kind: encoding, cause: "it isn't saved as UTF-8", offset: text.indexOf("\uFFFD") }];
  if (encoding === "utf-8") return bom ? [{ kind: "bom", cause: "it starts with a byte order mark", offset: 0 }] : [];
  return [{ kind: encoding === "utf-16le" ? "utf-16" : "encoding", cause: "it is saved as UTF-16", offset: 0 }];
}
