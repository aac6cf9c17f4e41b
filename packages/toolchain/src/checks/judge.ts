import { posix } from "node:path";
import type { CheckOptions, FoundCheck, ProjectReader } from "../model/check.ts";
import { upwards } from "../model/files.ts";
import { type CheckEnd, type CommandEnd, outcomesOf, started } from "../output/outcomes.ts";
import type { NamedFailure } from "../output/summary.ts";
import { languageOfFile } from "../table/languages.ts";
import { findChecks } from "./find-checks.ts";
import { echoesIn, printedOutcomes } from "./printed-status.ts";

/** The checks in a command that has run, each with the way it ended. `found` spares finding them again. */
export function judgeChecks(
  command: string,
  options: CheckOptions,
  end: CommandEnd,
  found: readonly FoundCheck[] = findChecks(command, options),
): Array<FoundCheck & CheckEnd> {
  const isPlain = end.exitCode === 0 && found.every(({ zeroProvesSuccess }) => zeroProvesSuccess);
  const echoes = isPlain ? [] : echoesIn(command);
  // What the command line says itself is no tool's summary.
  const said = new Set(echoes.map(({ text }) => text));
  const output =
    said.size > 0
      ? end.output
          .split("\n")
          .filter((line) => !said.has(line.trim()))
          .join("\n")
      : end.output;
  const printed = echoes.length > 0 ? printedOutcomes(command, echoes, options, end) : [];
  const ends = outcomesOf(found.map(started), { ...end, output }, printed);
  const judged = found.map((check, index) => {
    const { failures, ...rest } = ends[index] as CheckEnd;
    const { scope } = check;
    const asBuild = rest.uncompiled &&
      scope && { kinds: ["build" as const], scope: { ...scope, family: scope.language } };
    return {
      ...check,
      ...rest,
      ...asBuild,
      ...(failures && { failures: failures.map((each) => placed(each, check, options.files)) }),
    };
  });
  // Where one tool ran in several packages, the files that failed tell which run it was.
  const holdsFailure = ({ failures }: CheckEnd) =>
    failures?.some(({ file }) => file && options.files.exists?.(file.replace(/\/\*$/, "")));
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
