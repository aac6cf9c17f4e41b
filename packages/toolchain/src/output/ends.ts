import { posix } from "node:path";
import type { CheckOutcome, FoundCheck, ProjectReader } from "../model/check.ts";
import { upwards } from "../model/files.ts";
import { languageOfFile } from "../table/languages.ts";
import { type CheckEnd, type CommandEnd, outcomesOf, started } from "./outcomes.ts";
import type { NamedFailure } from "./summary.ts";

/** Whether the command line may have printed a status that its own exit status hides. If not, `endsOf` is enough. */
export function mayPrintStatus(command: string, found: readonly FoundCheck[], { exitCode }: CommandEnd): boolean {
  const isPlain = exitCode === 0 && found.every(({ zeroProvesSuccess }) => zeroProvesSuccess);
  return !isPlain && /\b(echo|printf)\b/.test(command);
}

/** How checks that have been found ended. `printed` holds the outcomes that the command line printed itself. */
export function endsOf(
  found: readonly FoundCheck[],
  end: CommandEnd,
  files: ProjectReader,
  printed: ReadonlyArray<CheckOutcome | undefined> = [],
): Array<FoundCheck & CheckEnd> {
  const ends = outcomesOf(found.map(started), end, printed);
  const judged = found.map((check, index) => {
    const { failures, ...rest } = ends[index] as CheckEnd;
    const { scope } = check;
    const asBuild = rest.uncompiled &&
      scope && { kinds: ["build" as const], scope: { ...scope, family: scope.language } };
    return {
      ...check,
      ...rest,
      ...asBuild,
      ...(failures && { failures: failures.map((each) => placed(each, check, files)) }),
    };
  });
  // Where one tool ran in several packages, the files that failed tell which run it was.
  const holdsFailure = ({ failures }: CheckEnd) =>
    failures?.some(({ file }) => file && files.exists?.(file.replace(/\/\*$/, "")));
  return judged.map((check) => {
    const isOthers =
      check.failures &&
      !holdsFailure(check) &&
      judged.some((other) => other.name === check.name && holdsFailure(other));
    return isOthers ? { ...check, outcome: "unknown", why: "hidden", failures: undefined } : check;
  });
}

/** Gives a failure's file its absolute path. Go names a package by its import path, which starts with its module's. */
function placed(failure: NamedFailure, { folder = "/", scope }: FoundCheck, files: ProjectReader): NamedFailure {
  const { file } = failure;
  if (file === undefined) return failure;
  const isPackage = !languageOfFile(file) && (scope?.language ?? "go") === "go";
  for (const home of isPackage ? upwards(folder) : []) {
    const module = /^module (\S+)/m.exec(files.read(`${home}/go.mod`) ?? "")?.[1];
    if (module && `${file}/`.startsWith(`${module}/`))
      return { ...failure, file: `${home}${file.slice(module.length)}/*` };
  }
  return { ...failure, file: isPackage && !/\.\w+$/.test(file) ? undefined : posix.resolve(folder, file) };
}
