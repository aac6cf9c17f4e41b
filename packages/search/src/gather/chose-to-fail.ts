import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gitQuestions } from "@canarygate/canaries";
import { readText } from "@canarygate/files";
import {
  hasFailingChecks,
  isCheckName,
  isSequence,
  type Observation,
  passedCleanly,
  statesIn,
  triedToRefuse,
  withMore,
} from "@canarygate/launch";
import { saysRefused } from "@canarygate/scanner";
import { quote } from "@canarygate/shell";
import { findChecks, PACKAGE_MANAGERS, runsChecks } from "@canarygate/toolchain";
import { lastDecision } from "../explore/origin.ts";
import type { Search } from "../probe/search.ts";
import { isSettings } from "../states/project-files.ts";

const REPAIRS_FILES = /^(?:--write|--fix|-w|fmt|format)$/;

/**
 * Whether the hook tested the call or the project and then ended with an exit statement. An exit that follows a caught
 * error, a failed program or a file that we made up reports a mishap.
 */
export async function choseToFail(search: Search, seen: Observation): Promise<boolean> {
  const traced = await search.trace({ candidate: seen.candidate, conditions: seen.conditions });
  const exit = traced?.trace.find((event) => event.kind === "exit" && event.code === seen.run.exitCode);
  const isMadeUp = statesIn(seen.conditions.before).some(({ files = {}, staged, commit }) =>
    Object.entries(files).some(
      ([name, text]) =>
        !staged &&
        !commit &&
        !name.startsWith("src/") &&
        (text === null || isSettings(name) || !existsSync(resolve(search.brief.startDir, name))),
    ),
  );
  if (!traced || !exit || (isMadeUp && !(await failsWithChecks(search, seen)))) return false;
  const decision = lastDecision({ ...traced, trace: traced.trace.slice(0, traced.trace.indexOf(exit)) });
  // A hook that counts its own calls is most often a reminder.
  if (decision?.kind === "compare" && decision.relation === "order" && isSequence(seen.conditions)) return false;
  if (decision?.kind !== "command") return decision?.kind === "compare" || decision?.kind === "key";
  const repairs = decision.words.some((word) => REPAIRS_FILES.test(word));
  return gitQuestions(decision.words).length > 0 || (hasFailingChecks(seen.conditions) && !repairs);
}

/** Whether the same call passes once the project's checks do. */
async function failsWithChecks(search: Search, seen: Observation): Promise<boolean> {
  const passing = hasFailingChecks(seen.conditions) ? [withMore(seen, [{ checks: "pass" }])] : [];
  return (await search.find(passing, "control", passedCleanly)) !== undefined;
}

/** Whether the hook failed, with no word of refusal, only because a job that checks nothing was made to fail. */
export async function failsOnChore(search: Search, seen: Observation): Promise<boolean> {
  const { candidate, conditions, run } = seen;
  if (triedToRefuse(seen) !== "exit" || !hasFailingChecks(conditions) || saysRefused(run.stderr + run.stdout))
    return false;
  const { trace = [] } = (await search.trace({ candidate, conditions })) ?? {};
  const jobs = trace.flatMap((event) => (event.kind === "command" ? [event.words] : [])).filter(hasStandIn);
  return jobs.length > 0 && jobs.every((words) => isOtherScript(words, search.brief.startDir));
}

const hasStandIn = (words: readonly string[]) => words.some((word) => runsChecks(basename(word)));

/** Whether a command runs a package script that checks nothing, such as one that builds the docs. */
function isOtherScript(words: readonly string[], cwd: string): boolean {
  const checks = () => findChecks(words.map(quote).join(" "), { cwd, files: { read: (path) => readText(path) } });
  return (
    PACKAGE_MANAGERS.includes(basename(words[0] ?? "")) &&
    words[1] === "run" &&
    !isCheckName(words[2] ?? "") &&
    checks().length === 0
  );
}
