import { dirname, extname, resolve } from "node:path";
import { isWithin } from "@canarygate/files";
import { isCheckName, statesIn, takesPart, withMore } from "@canarygate/launch";
import type { TraceEvent } from "@canarygate/sandbox";
import { canBeState, madeText, nameOf, withFile } from "../states/project-files.ts";
import { type Move, siteOf } from "./move.ts";
import type { Origin } from "./origin.ts";

/** Another result for each of the project's checks that a hook has run. */

type Command = Extract<TraceEvent, { kind: "command" }>;

const SYNTAX_CHECK =
  /^(?:(?:ba|z)?sh -n|node (?:--check|-c)|python[\d.]* -m (?:py_compile|json\.tool)|ruby -c|php -l) /;

export function checkMoves(origin: Origin): Move[] {
  const { probe, traced } = origin;
  const isSet = statesIn(probe.conditions.before).some(({ checks }) => checks);
  const failing = () => [withMore(probe, [{ checks: "fail" }])];
  return [
    // Whatever else it asked on the way, a hook that has run a check most likely acts on its result.
    ...(traced.standIns.checks.length > 0 && !isSet
      ? [{ key: "checks", site: "checks", cost: -4, probes: failing }]
      : []),
    ...traced.trace.flatMap((event) => {
      const probes = event.kind === "command" && (syntaxProbes(origin, event) ?? scriptProbes(origin, event));
      return probes ? { key: event.words.join(" "), site: siteOf(event), cost: 0, probes } : [];
    }),
  ];
}

/** An interpreter's syntax check has no stand-in, so the file is made wrong or right. */
function syntaxProbes({ search: { brief }, probe }: Origin, { words }: Command): Move["probes"] | undefined {
  const path = resolve(brief.startDir, words.at(-1) ?? "");
  return SYNTAX_CHECK.test(words.join(" ")) && canBeState(path, brief)
    ? () => ["(\n", "{}\n"].map((text) => withFile(probe, path, text, brief))
    : undefined;
}

/** A script of the project that is told nothing of the call, can fail, and shows no fault of a hook, is made to fail or to pass. */
function scriptProbes({ search, probe, traced }: Origin, { words, file: caller }: Command): Move["probes"] | undefined {
  const { brief, runner } = search;
  const { reading, startDir, hook } = brief;
  const started = words.slice(0, 2).map((word) => resolve(startDir, word));
  const source = reading.sources.find(({ file, language }) => file && language !== "data" && started.includes(file));
  const file = source?.file;
  if (!file || !isWithin(startDir, file) || madeText(probe, file, brief) !== undefined) return undefined;
  const isHooks = !caller || [hook.file, caller].some((own) => isWithin(dirname(own), file));
  const { subject } = probe.candidate.sample;
  const seesCall = traced.trace.some((event) => event.file === file && event.kind === "key" && event.of === undefined);
  const isTold = seesCall || takesPart(source, reading) || words.some((word) => word.includes(subject));
  const isFaulty = runner.scanned.faults.some(({ finding }) => finding.file === file);
  if (isHooks || isTold || isFaulty || reading.failures[file] !== "chosen" || !isCheckName(nameOf(file, brief)))
    return undefined;
  const ending = (checks: "fail" | "pass") =>
    withMore(probe, [{ files: { [nameOf(file, brief)]: endingWith(Number(checks === "fail"), file) }, checks }]);
  return () => [ending("fail"), ending("pass")];
}

function endingWith(code: number, file: string): string {
  if (/^\.[cm]?[jt]s$/.test(extname(file))) return `#!/usr/bin/env node\nprocess.exit(${code});\n`;
  return extname(file) === ".py" ? `#!/usr/bin/env python3\nraise SystemExit(${code})\n` : `#!/bin/sh\nexit ${code}\n`;
}
