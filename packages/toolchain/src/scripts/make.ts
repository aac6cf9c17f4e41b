import { quote, readOptions } from "@canarygate/shell";
import { type Call, resolvePath } from "../model/call.ts";
import type { ProjectReader } from "../model/check.ts";
import { readFirst } from "../model/files.ts";
import { purposeOf } from "../table/script-names.ts";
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

export const MAKEFILE_NAMES: readonly string[] = ["GNUmakefile", "makefile", "Makefile"];
const REFERENCE = /\$\$|\$\(([\w.-]{1,80})\)|\$\{([\w.-]{1,80})\}/g;
const RUNS_NOTHING = "-n --dry-run --just-print --recon -q --question -t --touch -h --help -v --version";
const MAX_TARGETS = 32;

export function runMake(call: Call, files: ProjectReader): Task[] {
  const given = readOptions(call.args, { valued: "-C --directory -f --file -I -o -W", attached: "-j -l" });
  if (given.has(RUNS_NOTHING)) return [];
  const folder = given.values("-C --directory").reduce(resolvePath, call.folder);
  const named = given.values("-f --file").map(({ text }) => text);
  const text = folder && readFirst(files, folder, named.length > 0 ? named : MAKEFILE_NAMES);
  const makefile = readMakefile(text ?? "");
  const goals: string[] = [];
  for (const { text: operand } of given.operands) {
    const [, name, value = ""] = /^(\w+)=(.*)$/s.exec(operand) ?? [];
    if (name) makefile.variables.set(name, value);
    else if (!/^\d+$|^\$/.test(operand)) goals.push(operand);
  }
  const again = ["make", ...named.flatMap((file) => ["-f", quote(file)])].join(" ");
  const firstTarget = [...makefile.recipes.keys()].find((target) => !target.startsWith("."));
  const defaultGoal = makefile.variables.get(".DEFAULT_GOAL") ?? firstTarget ?? "all";
  const statusIgnored = given.has("-i --ignore-errors") || makefile.recipes.get(".IGNORE")?.needs.length === 0;

  return (goals.length > 0 ? goals.slice(0, MAX_TARGETS) : [defaultGoal]).map((goal) => {
    const recipe = makefile.recipes.get(goal);
    const name = goals.length === 0 && !purposeOf(goal) ? "build" : conventionalName(goal);
    if (!recipe) return { name, folder, statusIgnored, missing: Boolean(text) && !makefile.isOpen };
    return { name, folder, statusIgnored, source: recipeSource(recipe, makefile, again) };
  });
}

/** What GNU's standard targets mean. */
function conventionalName(goal: string): string {
  return goal === "all" ? "build" : goal === "check" ? "test" : goal;
}

function recipeSource({ needs, lines }: Recipe, { recipes, variables, isOpen }: RecipeFile, make: string): string {
  const prerequisites = needs
    .slice(0, MAX_TARGETS)
    .flatMap((need) => fillIn(need, REFERENCE, variables).split(/\s+/, MAX_TARGETS));
  const first = prerequisites.flatMap((need) => {
    if (recipes.has(need)) return `${make} ${quote(need)}`;
    // Otherwise it is a plain file, unless its rule is one that we can't see.
    return need.includes("$") || (isOpen && !need.includes(".")) ? UNKNOWN_PROGRAM : [];
  });
  const automatic: Record<string, string> = {
    $$: "$",
    "$<": prerequisites[0] ?? "",
    "$^": prerequisites.join(" ").slice(0, 400),
  };
  // What is still unexpanded must not read as a command substitution.
  const body = lines.map((line) =>
    fillIn(line, REFERENCE, variables).replace(
      /\$[$<^]|\$\([^()]{0,400}\)/g,
      (found) => automatic[found] ?? "${MAKE_VALUE}",
    ),
  );
  const script = recipes.has(".ONESHELL") ? [body.map((line) => line.replace(/^[\s@]+/, "")).join("\n")] : body;
  return linesToSource(
    [...first, ...script],
    shellOptionsIn(`${variables.get("SHELL")} ${variables.get(".SHELLFLAGS")}`),
  );
}

function readMakefile(text: string): RecipeFile {
  const variables = new Map([
    ["MAKE", "make"],
    ["CC", "cc"],
    ["CXX", "g++"],
    ["RM", "rm -f"],
  ]);
  const file: RecipeFile = { recipes: new Map(), variables, isOpen: false };
  let current: Recipe[] = [];
  for (const line of logicalLines(text)) {
    if (line.startsWith("\t")) {
      for (const recipe of current) recipe.lines.push(line);
      continue;
    }
    const code = line.replace(/#.*/, "").trim();
    const [, name, operator, value = ""] = /^(?:export |override )?([\w.-]+)\s*(:{0,3}|[?+])=(.*)$/.exec(code) ?? [];
    const [, targets, needs = "", inline] = /^([^:=]+)::?([^=;]*)(?:;(.*))?$/.exec(code) ?? [];
    file.isOpen ||= /^[-s]?include\s/.test(code) || /[%$]/.test(targets ?? "");
    if (name) variables.set(name, `${operator === "+" ? (variables.get(name) ?? "") : ""} ${value.trim()}`.trim());
    else if (targets) {
      current = targets
        .trim()
        .split(/\s+/, MAX_TARGETS)
        .map((target) => {
          const recipe = file.recipes.get(target) ?? { needs: [], lines: [] };
          if (needs.trim()) recipe.needs.push(needs.replace("|", " ").trim());
          if (inline) recipe.lines.push(inline);
          file.recipes.set(target, recipe);
          return recipe;
        });
    }
  }
  return file;
}
