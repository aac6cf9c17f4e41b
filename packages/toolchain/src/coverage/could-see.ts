import { posix } from "node:path";
import type { CheckScope } from "../model/check.ts";
import { LANGUAGES, languageOfFile } from "../table/languages.ts";
import { importedByGo } from "./go-imports.ts";
import { dependsOn, isBelow, type Project, packageOf } from "./packages.ts";

/** A package of this name tests the others, whether or not it declares them. */
const TESTS_OTHERS = /\/(e2e|tests?|integration)([-_.][^/]*)?(\/|$)/;

/** Whether a check could have seen a change to a file. Where that is in doubt, it could. */
export function couldSee(
  { paths, language, reach, omitsTests }: Pick<CheckScope, "paths" | "language" | "reach" | "omitsTests">,
  file: string,
  project: Project,
): boolean {
  const written = languageOfFile(file);
  const isCode = written !== undefined && !LANGUAGES[written]?.auxiliary;
  if (language !== undefined && written !== language) {
    // Most languages can build C into a program of their own.
    if (LANGUAGES[language]?.auxiliary || (isCode && (written !== "c" || reach === "paths"))) return false;
  }
  if (omitsTests && holdsOnlyTests(file, project)) return false;
  if (reach === "project") return true;
  if (paths.some((path) => isBelow(path, file))) return true;
  if (reach === "paths" && written !== undefined && (isCode || written === language)) return false;
  return paths.some((path) => {
    const checked = packageOf(path, language, project);
    if (
      language === "go" &&
      file.endsWith(".go") &&
      isBelow(checked, file) &&
      !TESTS_OTHERS.test(path.slice(checked.length))
    ) {
      return importedByGo(paths, checked, project)?.has(posix.dirname(file)) ?? true;
    }
    if (isBelow(checked, file) || TESTS_OTHERS.test(checked.slice(project.root.length))) return true;
    const own = packageOf(file, undefined, project);
    return isBelow(own, checked) || dependsOn(checked, own, project);
  });
}

/** Cargo goes by the folders beside a crate's manifest, so `src/tests` and a crate below `tests` are code like any other. */
function holdsOnlyTests(file: string, project: Project): boolean {
  if (!file.endsWith(".rs")) return file.endsWith("_test.go");
  return /^\/(tests|benches)\//.test(file.slice(packageOf(file, "rust", project).length));
}
