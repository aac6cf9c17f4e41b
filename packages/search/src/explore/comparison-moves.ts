import { isAbsolute, resolve } from "node:path";
import { interleave, matches, samplesFor } from "@canarygate/canaries";
import { type Probe, under } from "@canarygate/launch";
import type { Search } from "../probe/search.ts";
import { limitMove } from "./limit-move.ts";
import { type Move, siteOf } from "./move.ts";
import type { Origin, Question } from "./origin.ts";
import { rewritesFor, withLine } from "./rewrites.ts";

const MAX_PROBES = 3;
const OTHER_PATHS = ["src/canary.ts", "lib/canary.py", "/opt/canarygate-missing/notes.txt"];

/** Probes that meet a comparison with one of these samples, and still meet those in `kept`. */
export function probesMeeting(
  search: Search,
  question: Question,
  samples: readonly string[],
  kept: readonly Question[],
): Probe[] {
  const streams = question.slots.slice(0, MAX_PROBES).flatMap((slot, slotIndex) =>
    samples.slice(0, MAX_PROBES).map((sample, sampleIndex) => ({
      items: rewritesFor(slot, question, sample, kept, search.brief)
        .slice(0, MAX_PROBES)
        .flatMap((text) => slot.with(text) ?? []),
      first: 0.9 * slotIndex + 1.1 * sampleIndex,
      step: 1,
    })),
  );
  return interleave(...streams).filter(({ candidate }) => search.plan.routes(candidate) || !search.plan.routed);
}

export function comparisonMoves(origin: Origin, question: Question): Move[] {
  const { search, probe, kept, questions } = origin;
  const { relation, pattern, slots, matched } = question;
  const site = siteOf(question);
  if (relation === "order") return [limitMove(origin, question)];
  const { call, kind } = probe.candidate;
  if (!matched && kind && kind !== "mcp" && question.subject === call.tool) {
    const others = search.plan.markers.filter(({ family }) => matches(question, family));
    return others.length > 0
      ? [{ key: `${site} ${pattern}`, site, cost: 2, probes: () => under(probe.conditions, others) }]
      : [];
  }
  if (slots.length === 0 || pattern.trim() === "") return [];
  const probes = () =>
    matched
      ? probesMissing(search, question)
      : probesMeeting(search, question, samplesFor(question), kept).slice(0, MAX_PROBES);
  // A match on which the hook ends is an exemption, and the rest of the hook lies behind it.
  const isExemption = matched && [...questions.values()].at(-1) === question;
  // A hook's own parser tests each character, and none of those tests is near a refusal.
  const isSign = !/\p{L}.*\p{L}|\p{L}$/u.test(pattern) || pattern.length === 1;
  const isSyntax = isSign && (kind === "shell" || question.subject?.length === 1);
  const cost = (matched && !isExemption ? 2 : 0) + (isSyntax && slots.every(({ form }) => form === "line") ? 3 : 0);
  return [{ key: `${site} ${pattern} ${matched} ${question.subject === ""}`, site, cost, probes }];
}

/** A hook may take all the fields of a file before it tests any, so one probe adds a line for each that is missing. */
export function fieldMoves({ slots, questions }: Origin): Move[] {
  return slots.flatMap((slot) => {
    const asked = [...questions.values()].filter(
      (one) => one.slots[0] === slot && slot.form === "lines" && !slot.inCall,
    );
    const keys = new Set(asked.flatMap((one) => samplesFor(one)[0]?.match(/^[\w -]+[:=](?=\s*$)/) ?? []));
    const missing = [...keys].filter((key) => !slot.text.includes(key));
    const key = `fields ${slot.file} ${missing}`;
    return missing.length > 1
      ? { key, site: key, cost: 0, probes: () => [slot.with(`${missing.reduce(withLine, slot.text).trimEnd()}\n`)] }
      : [];
  });
}

/** A probe that no longer meets a comparison. */
function probesMissing(search: Search, question: Question): Probe[] {
  const isPath = question.slots[0]?.form === "path";
  const asCompared = (path: string) =>
    isAbsolute(question.subject ?? "") ? resolve(search.brief.startDir, path) : path;
  const other = (isPath ? OTHER_PATHS.find((path) => !matches(question, asCompared(path))) : undefined) ?? "other";
  return probesMeeting(search, { ...question, relation: "equals", pattern: other }, [other], []).slice(0, 1);
}
