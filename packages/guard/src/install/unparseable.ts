import type { Discovery } from "@canarygate/config";

/** The settings files that their host can't parse, each with a sentence on why. */
export function unparseableIn({ problems }: Discovery): Array<{ host: string; file: string; message: string }> {
  return problems.flatMap((problem) => {
    if (problem.code !== "settings-unparseable") return [];
    const { file, line } = problem.position;
    return [{ host: problem.host, file, message: `can't parse ${file}:${line}: ${problem.args.cause}.` }];
  });
}
