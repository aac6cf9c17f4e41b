import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type FileContent, readFile, type World } from "@canarygate/config";
import { findProgram, parseJson, searchPath } from "@canarygate/files";
import { type ParseResult, parse } from "@canarygate/shell";
import { type Dialect, type Program, parseProgram } from "@canarygate/syntax";
import type { Unit } from "./site.ts";

function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** The disk as one scan sees it. Each file is read and parsed once, however many hooks use it. */
export class Files {
  readonly platform: NodeJS.Platform;
  private readonly world: World;
  private readonly known = new Map<string, unknown>();

  constructor(world: World) {
    this.world = world;
    this.platform = world.platform ?? process.platform;
  }

  /** Makes a thing once for each key. */
  remember<T>(key: string, make: () => T): T {
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as T;
  }

  read(path: string): FileContent {
    return this.remember(`file ${path}`, () => readFile(path, this.world));
  }

  text(path: string): string | undefined {
    const content = this.read(path);
    return content.status === "read" ? content.text : undefined;
  }

  isFile(path: string): boolean {
    return (
      attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? this.world.pending?.[path] !== undefined
    );
  }

  list(folder: string): string[] {
    return attempt(() => readdirSync(folder).sort()) ?? [];
  }

  /** Where a program is, by a PATH. */
  which(name: string, PATH = ""): string | undefined {
    return this.remember(`program ${name}\0${PATH}`, () =>
      findProgram(name, searchPath({ PATH }, this.platform), this.platform),
    );
  }

  /** The package.json that governs a folder. */
  nearestPackage(folder: string): { file: string; text: string; json: Record<string, unknown> } | undefined {
    const file = join(folder, "package.json");
    const text = this.text(file);
    if (text !== undefined) return { file, text, json: Object(parseJson(text)) };
    return dirname(folder) === folder ? undefined : this.nearestPackage(dirname(folder));
  }

  shell(text: string): ParseResult {
    return this.remember(`shell ${text}`, () => parse(text));
  }

  program({ text, file }: Unit, dialect: Dialect): Program {
    return this.remember(`${dialect} ${text}`, () => parseProgram(text, dialect, file));
  }
}
