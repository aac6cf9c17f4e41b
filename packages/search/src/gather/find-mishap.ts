import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { FILE_KINDS } from "@canarygate/canaries";
import { foldersUpFrom, isWithin, pathFrom } from "@canarygate/files";
import { type Assumptions, hasFailingChecks, isRefused, type Observation, passedCleanly } from "@canarygate/launch";
import { saysRefused } from "@canarygate/scanner";
import { isUtility } from "@canarygate/scripts";
import { siteOf } from "../explore/move.ts";
import { withSample } from "../explore/slots.ts";
import type { Search } from "../probe/search.ts";
import { nameOf } from "../states/project-files.ts";

const SCANNED_LENGTH = 4000;
const NOT_INSTALLED =
  /(?:line )?\d+: ([^\s:]+): (?:(?:command )?not found|No such file or directory)|No module named '?([\w.]+)/;
/** Python's argparse prints its usage above a hook's own refusal too. */
const WRONG_USE = /^(?:[\w./-]+: )?(?:usage:(?!.*\[-h\])|unknown (?:sub-?command|option|argument|mode)\b).*/i;

/** Something that a launch tried to start. `why` completes "but only because …". */
interface Missing {
  program: string;
  why: string;
  /** The hook tested something after it, which may have been its output. */
  isJudged: boolean;
}

/**
 * A gate also refuses when its check isn't installed or defined, or when a script is started wrongly, which shows nothing of its
 * judgement. Something missing that it doesn't go on to test, such as a notifier, gets a passing stand-in for a second try. The result completes "but only because …".
 */
export async function findMishap(
  search: Search,
  refusal: Observation,
  control?: Observation,
): Promise<string | undefined> {
  const lacked = await missingIn(search, refusal);
  // What a control lacks too is no reason to refuse, as where a hook falls back on another program.
  const harmless = control && lacked.length > 0 ? await missingIn(search, control) : [];
  const missing = lacked.filter(({ why }) => !harmless.some((other) => other.why === why));
  const [first] = missing;
  if (!first) return complaintIn(refusal, control) ?? (await wrongRoot(search, refusal));
  const supplied = refusal.conditions.assumed?.programs ?? [];
  if (missing.some(({ isJudged, program }) => isJudged || supplied.includes(program))) return first.why;
  const assumed: Assumptions = { programs: [...supplied, ...missing.map(({ program }) => program)], answer: "pass" };
  const again = await search.observe({ ...refusal, conditions: { ...refusal.conditions, assumed } }, "trial");
  return again && isRefused(again) ? findMishap(search, again, control) : first.why;
}

async function missingIn(search: Search, { candidate, conditions, standIns }: Observation): Promise<Missing[]> {
  const { brief } = search;
  const { missingPrograms, missingScripts, route } = brief.reading;
  // A stand-in for a whole task runner would make the failing checks pass too.
  const tasks = hasFailingChecks(conditions) ? [] : standIns.unavailable;
  const supplied = conditions.assumed?.programs ?? [];
  const suspects = [
    ...missingPrograms.map((program) => ({ program, why: `${program} isn't installed` })),
    ...missingScripts.map((program) => ({ program, why: `${nameOf(program, brief)} does not exist` })),
  ].filter(({ program }) => !supplied.includes(program));
  const { trace = [] } = (suspects.length + tasks.length > 0 && (await search.trace({ candidate, conditions }))) || {};
  const startOf = (program: string) =>
    trace.findLastIndex(
      (event) =>
        event.kind === "command" &&
        (event.words[0] === program || event.words.some((word) => resolve(brief.startDir, word) === program)),
    );
  // As in `md5 || md5sum`, the same line goes on to another utility, which is installed.
  const hasFallback = (program: string) => {
    const [start, ...later] = trace.slice(startOf(program));
    const names = later.flatMap((event) =>
      event.kind === "command" && start && siteOf(event) === siteOf(start) ? event.words.slice(0, 1) : [],
    );
    return isUtility(program) && names.some((name) => isUtility(name) && !missingPrograms.includes(name));
  };
  const tests = new Set(route.tests.map(siteOf));
  const lastTest = trace.findLastIndex((event) => event.kind === "compare" || tests.has(siteOf(event)));
  return [
    ...suspects.filter(({ program }) => startOf(program) >= 0 && !hasFallback(program)),
    ...tasks.map((task) => ({
      program: task.replace(/ .*/, ""),
      why: `the task \`${task}\` isn't defined, or can't run here`,
    })),
  ].map((one) => ({ ...one, isJudged: lastTest >= startOf(one.program) }));
}

/** What the refusal itself says has gone wrong, which is all there is to go by where reading or tracing can't follow. */
function complaintIn({ reply }: Observation, control?: Observation): string | undefined {
  const reason = reply.reason?.slice(0, SCANNED_LENGTH) ?? "";
  const [complaint, program, module] = reason.match(NOT_INSTALLED) ?? [];
  if (complaint) return control?.run.stderr.includes(complaint) ? undefined : `${program ?? module} isn't installed`;
  const [usage] = reply.via === "json" || saysRefused(reason) ? [] : (reason.match(WRONG_USE) ?? []);
  return usage && `a script was started wrongly (${usage})`;
}

/** A hook may take its own folder, or the one above, for the project's, and so guard a place that will never be there. */
async function wrongRoot(search: Search, refusal: Observation): Promise<string | undefined> {
  const { startDir, reading } = search.brief;
  const { kind, sample } = refusal.candidate;
  const path = resolve(startDir, sample.subject);
  const own = reading.sources.flatMap(({ file }) => (file ? foldersUpFrom(dirname(file)) : []));
  const root = own.find((folder) => isWithin(folder, path) && isWithin(startDir, dirname(folder)));
  if (!root || !FILE_KINDS.includes(kind ?? "other") || reading.literals.some(({ text }) => text === basename(root)))
    return undefined;
  const subject = pathFrom(root, path);
  const [top = ""] = subject.split("/");
  const isNamed = reading.sources.some(({ text }) => text.includes(`${basename(root)}/${top}`));
  if (isNamed || existsSync(join(root, top)) || !existsSync(join(startDir, top))) return undefined;
  const passed = await search.find([withSample(search, refusal, { subject }) ?? []].flat(), "canary", passedCleanly);
  return (
    passed &&
    `that lies in ${nameOf(join(root, top), search.brief)}, which doesn't exist, while the project's ${top} is let through`
  );
}
