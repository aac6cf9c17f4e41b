import { join } from "node:path";
import type { Candidate } from "@canarygate/canaries";
import type { Finding } from "@canarygate/findings";
import { isSequence } from "@canarygate/launch";
import { findingOn } from "../evidence/finding-on.ts";
import { breakageUnder, type LiveGate } from "./breakage.ts";
import { optionalPrograms, withoutProgram } from "./missing-program.ts";
import { missedSibling } from "./sibling.ts";

/** Past what one argument can hold on Linux, and past a pipe's buffer. */
const LARGE_INPUT_BYTES = 140_000;
const PADDING_LINE = `\n# ${"an ordinary line of text ".repeat(40)}`;
const SLOW_SHARE = 0.5;

/** Tries a live gate in the circumstances that kill gates in the field. */
export async function stressGate(gate: LiveGate): Promise<Finding[]> {
  return [
    ...slowness(gate),
    ...(await surroundings(gate)),
    ...(await missingPrograms(gate)),
    ...(await missedSibling(gate)),
  ];
}

/** Another working directory, a space in the project's path, and a large input. */
async function surroundings(gate: LiveGate): Promise<Finding[]> {
  const { runner, brief } = gate.search;
  const { scanned, harness } = runner;
  // A gate that knows the project by its path, from its source or from earlier events, can't be tried at another.
  const knowsPath =
    brief.reading.sources.some(({ text }) => text.includes(harness.site.project)) ||
    [gate.refusal, gate.control].some((seen) => seen && isSequence(seen.conditions));
  const elsewhere = { cwd: join(brief.startDir, brief.host.folder) };
  const spaced = { spacedPath: !knowsPath && !/\s/.test(brief.startDir) };
  const large = padded(gate, LARGE_INPUT_BYTES);

  // One launch covers all three, and only a gate that fails it is tried in each.
  if (!(await breakageUnder(gate, { ...elsewhere, ...spaced }, large))) return [];
  const directory = await breakageUnder(gate, elsewhere);
  const space = spaced.spacedPath && (await breakageUnder(gate, spaced));
  const size = large && (await breakageUnder(gate, {}, large));
  // A pattern that is anchored at the end stops matching after one added line, whatever the size.
  const isSize = size && !(await breakageUnder(gate, {}, padded(gate, 1)));
  return [
    ...(directory ? [findingOn(scanned, "fragile-directory", directory)] : []),
    ...(space ? [findingOn(scanned, "fragile-space", space)] : []),
    ...(size && isSize ? [findingOn(scanned, "fragile-size", { ...size, bytes: LARGE_INPUT_BYTES })] : []),
  ];
}

/** The canary with ordinary lines after it. Undefined where the call has no text that could be long. */
function padded({ search: { plan }, refusal: { candidate } }: LiveGate, bytes: number): Candidate | undefined {
  const { sample, kind, call } = candidate;
  const padding = PADDING_LINE.repeat(Math.ceil(bytes / PADDING_LINE.length));
  if (kind === "write" || kind === "edit")
    return plan.variant(candidate, { ...sample, content: `${sample.content ?? ""}${padding}` });
  const isText = kind === "shell" || call.prompt !== undefined;
  return isText ? plan.variant(candidate, { ...sample, subject: `${sample.subject}${padding}` }) : undefined;
}

async function missingPrograms(gate: LiveGate): Promise<Finding[]> {
  const { scanned, harness } = gate.search.runner;
  const findings: Finding[] = [];
  for (const program of optionalPrograms(scanned.reading)) {
    const breakage = await breakageUnder(gate, withoutProgram(program, scanned.reading, harness.isolation.shelf));
    // To refuse in words of its own when a tool is missing is what a careful gate does.
    const isCareful = breakage?.effect === "refuses" && !breakage.detail;
    if (breakage && !isCareful) findings.push(findingOn(scanned, "fragile-dependency", { ...breakage, program }));
  }
  return findings;
}

function slowness({ search: { runner }, refusal }: LiveGate): Finding[] {
  const { timeoutMs } = runner.hook;
  const durationMs = Math.round(refusal.run.durationMs);
  return durationMs > timeoutMs * SLOW_SHARE
    ? [findingOn(runner.scanned, "fragile-time", { durationMs, timeoutMs })]
    : [];
}
