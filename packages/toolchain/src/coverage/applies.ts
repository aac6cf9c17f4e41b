import { posix } from "node:path";
import { readPackage } from "../scripts/packages.ts";
import { LANGUAGES, languageOfFile } from "../table/languages.ts";
import { purposeOf } from "../table/script-names.ts";
import { manifestsIn, type Project, upToRoot } from "./packages.ts";

const TASK_FILE =
  /^((GNU)?makefile|\.?justfile|Taskfile\.ya?ml|\.?mise\.toml|BUILD(\.bazel)?|\.pre-commit-config\.yaml)$/i;
const DEPLOYMENT = /^\/(deploy(ments?)?|k8s|kubernetes|helm|charts|infra)\/.*\.ya?ml$/;
const TEST_FOLDER = /^(tests?|specs?|__tests__)$/;
const TEST_FILE = /^test[_.]|[._](test|spec)\.\w+$/;
const JAVASCRIPT_TOOL = /^(tsconfig\.json|deno\.jsonc?|biome\.jsonc?|\.eslintrc.*|(eslint|vitest|jest)\.config\.\w+)$/;

/** Whether the project has any check that could read this file. */
export function checkApplies(file: string, project: Project): boolean {
  const language = DEPLOYMENT.test(file.slice(project.root.length)) ? "docker" : languageOfFile(file);
  // The top folder most often settles it, and has the fewest files to list.
  const folders = upToRoot(posix.dirname(file), project).reverse();
  // Data and settings have no manifest of their own, and the code around them may read them.
  const own = language && LANGUAGES[language]?.manifests ? language : undefined;
  if (folders.some((folder) => hasChecks(folder, own, project))) return true;
  // Where a task runner stands beside another language's manifest, its tasks are taken to be for that language.
  const isPlain = folders.every((folder) => manifestsIn(folder, undefined, project).length === 0);
  const hasTasks = folders.some((folder) => project.files.list?.(folder).some((name) => TASK_FILE.test(name)));
  return hasTasks && (isPlain || own === undefined);
}

function hasChecks(folder: string, language: string | undefined, project: Project): boolean {
  const { files } = project;
  const names = files.list?.(folder) ?? [];
  const isOfLanguage = (name: string) => languageOfFile(name) === (language ?? languageOfFile(name) ?? "");
  const holdsTests = (name: string) => TEST_FOLDER.test(name) && files.list?.(`${folder}/${name}`).some(isOfLanguage);
  if (names.some((name) => holdsTests(name) || (TEST_FILE.test(name) && isOfLanguage(name)))) return true;
  const manifests = manifestsIn(folder, language, project);
  if (manifests.some((name) => name !== "package.json")) return true;
  if ((language ?? "javascript") === "javascript" && names.some((name) => JAVASCRIPT_TOOL.test(name))) return true;
  const scripts = manifests.length > 0 ? readPackage(folder, files)?.scripts : undefined;
  return [...(scripts ?? [])].some(
    ([name, body]) => (purposeOf(name) ?? "rewrite") !== "rewrite" && !body.includes("no test specified"),
  );
}
