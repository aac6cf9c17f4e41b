import { extension, fileName, folders, inTestFolder } from "../text/paths.ts";
import { cpp, csharp, go, jvm, rust, swift } from "./languages/compiled.ts";
import { javascript } from "./languages/javascript.ts";
import type { Language } from "./languages/language.ts";
import { dart, elixir, php, python, ruby } from "./languages/scripting.ts";

const LANGUAGES: readonly (readonly [extensions: string, language: () => Language])[] = [
  ["js jsx mjs cjs ts tsx mts cts", javascript],
  ["py", python],
  ["go", go],
  ["rs", rust],
  ["java kt scala groovy", jvm],
  ["swift", swift],
  ["rb", ruby],
  ["cs", csharp],
  ["php", php],
  ["exs", elixir],
  ["dart", dart],
  ["c cc cpp cxx", cpp],
];

/** Other people's tests, and sources that are only data for a test. */
const NOT_OURS = "node_modules vendor third_party site-packages .venv venv .git testdata __fixtures__ fixtures";
/** Build output, unless a source or test folder holds it: `src/build` is a module like any other. */
const OUTPUT = "dist build out target coverage";

export interface TestFile {
  language: Language;
  /** Whether the file's name alone makes it a test. */
  named: boolean;
}

/** How to read the tests at a path, if it can hold any. */
export function testFileAt(path: string): TestFile | undefined {
  const suffix = extension(path);
  const language = LANGUAGES.find(([extensions]) => extensions.split(" ").includes(suffix))?.[1]();
  if (!language) return undefined;
  const named = language.testName.test(fileName(path));
  const isTest = named || language.alsoIn === "any-file" || (language.alsoIn === "test-folders" && inTestFolder(path));
  return isTest && !isForeign(path) ? { language, named } : undefined;
}

/** Whether nothing at this path, or under it, is one of the project's own tests. */
export function isForeign(path: string): boolean {
  const names = folders(path);
  if (names.some((name) => NOT_OURS.split(" ").includes(name))) return true;
  const output = names.findIndex((name) => OUTPUT.split(" ").includes(name));
  return (
    output !== -1 && !names.slice(0, output).some((name) => /^(?:src|lib|pkg|internal|cmd)$|test|spec/i.test(name))
  );
}

/** Whether a path is that of code which tests may be about. */
export function isSource(path: string): boolean {
  const suffix = extension(path);
  const isCode = /^(?:vue|svelte|ex|h|hpp)$/.test(suffix) || LANGUAGES.some(([all]) => all.split(" ").includes(suffix));
  const test = testFileAt(path);
  return isCode && !inTestFolder(path) && (!test || (!test.named && test.language.alsoIn === "any-file"));
}
