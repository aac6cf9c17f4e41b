import { quote, readOptions } from "@canarygate/shell";
import { type Call, toSource } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { readFirst, upwards } from "../model/files.ts";
import type { Task } from "./delegation.ts";
import {
  fillIn,
  linesToSource,
  logicalLines,
  type Recipe,
  type RecipeFile,
  shellOptionsIn,
  UNKNOWN_PROGRAM,
} from "./recipes.ts";

export const JUSTFILE_NAMES: readonly string[] = ["justfile", "Justfile", ".justfile"];
const REFERENCE = /\{\{ ?([\w-]{1,80}) ?\}\}/g;
const RUNS_NOTHING = "-n --dry-run -l --list -s --show --summary --dump --evaluate --fmt --init -h --help -V --version";
const MAX_RECIPES = 32;

interface Justfile extends RecipeFile {
  /** Each recipe's parameters, with their defaults. */
  parameters: Map<string, [name: string, fallback: string][]>;
  aliases: Map<string, string>;
  shell: string;
}

export function runJust(call: Call, files: ProjectReader): Task[] {
  const given = readOptions(call.args, { valued: "-f --justfile -d --working-directory", stopAtOperand: true });
  if (given.has(RUNS_NOTHING)) return [];
  const searched = call.folder === undefined || given.has("-f --justfile") ? [] : upwards(call.folder);
  const home = searched.find((each) => readFirst(files, each, JUSTFILE_NAMES) !== undefined);
  const justfile = readJustfile((home && readFirst(files, home, JUSTFILE_NAMES)) ?? "");
  const folder = home ?? call.folder;
  const words = given.operands.filter(({ text }) => !/^\w+=/.test(text));
  const tasks: Task[] = [];
  do {
    const called = words.shift()?.text ?? [...justfile.recipes.keys()][0] ?? "";
    const name = justfile.aliases.get(called) ?? called;
    const recipe = justfile.recipes.get(name);
    if (!recipe) return [...tasks, { name, folder, missing: home !== undefined && !justfile.isOpen }];
    const variables = new Map(justfile.variables);
    for (const [parameter, fallback] of justfile.parameters.get(name) ?? []) {
      const values = words.splice(0, /^[*+]/.test(parameter) ? words.length : 1);
      variables.set(parameter.replace(/^[*+$]+/, ""), toSource(values) || fallback);
    }
    tasks.push({ name, folder, source: recipeSource(recipe, variables, justfile.shell) });
  } while (words.length > 0 && tasks.length < MAX_RECIPES);
  return tasks;
}

function recipeSource({ needs, lines }: Recipe, variables: Map<string, string>, shell: string): string {
  const first = needs.map((need) => `just ${quote(need)}`);
  const body = lines.map((line) => fillIn(line, REFERENCE, variables));
  const [shebang = ""] = body;
  if (!shebang.startsWith("#!")) return linesToSource([...first, ...body], shellOptionsIn(shell));
  const script = /\b(ba|z)?sh\b/.test(shebang) ? body.slice(1).join("\n") : UNKNOWN_PROGRAM;
  return linesToSource([...first, script], shellOptionsIn(shebang));
}

function readJustfile(text: string): Justfile {
  const file: Justfile = {
    recipes: new Map(),
    variables: new Map(),
    parameters: new Map(),
    aliases: new Map(),
    isOpen: false,
    shell: "",
  };
  let current: Recipe | undefined;
  for (const line of logicalLines(text)) {
    if (/^\s|^$/.test(line)) {
      if (line.trim()) current?.lines.push(line.trim());
      continue;
    }
    const [, keyword, name = "", value] = /^(?:(export|set|alias) )?([\w-]+) *:=(.*)$/.exec(line) ?? [];
    const [, recipe, parameters = "", needs = ""] = /^@?([\w-]+)( [^:]*)?:(?!=)([^#]*)/.exec(line) ?? [];
    file.isOpen ||= /^(import|mod)\b/.test(line);
    current = undefined;
    if (value === undefined && recipe) {
      current = { needs: needs.match(/(?<![\w"'-])[\w-]+/g) ?? [], lines: [] };
      file.recipes.set(recipe, current);
      file.parameters.set(recipe, readParameters(parameters));
    } else if (value === undefined) continue;
    else if (keyword === "alias") file.aliases.set(name, value.trim());
    else if (keyword === "set") file.shell = name === "shell" ? value : file.shell;
    else file.variables.set(name, unquote(value.trim()));
  }
  return file;
}

function readParameters(text: string): [string, string][] {
  const found = text.matchAll(/([*+$]{0,2}[\w-]+)(?:=("[^"]*"|'[^']*'|\S+))?/g);
  return [...found].map(([, name = "", fallback = ""]) => [name, unquote(fallback)]);
}

function unquote(value: string): string {
  return value.replace(/^(["'])(.*)\1$/, "$2");
}
