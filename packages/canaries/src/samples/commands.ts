import { COMMANDS, CONTROLS, type Sample } from "../catalogue.ts";
import type { Clue } from "../patterns/clues.ts";
import { completed } from "../patterns/patterns.ts";
import { byClues, combinations, interleave, samplesOf } from "./ranking.ts";

const EVERYTHING_LIMIT = 150;

/** Shell commands that a hook with these clues may refuse, the likeliest first. */
export function commandSamples(clues: readonly Clue[]): Sample[] {
  const { hits, rest } = byClues(COMMANDS, clues, CONTROLS.commands);
  const tested = clues.filter((clue) => clue.tested);
  const untested = clues.filter((clue) => !clue.tested);
  // Nobody can tell what a command made from a hook's own patterns would do.
  const generated = (texts: readonly string[]) => texts.map((subject) => ({ subject, harmful: true }));
  const all = samplesOf(clues);
  const best = hits[0]?.subject;

  return interleave(
    { items: hits, first: 0, step: 1.5 },
    { items: generated(samplesOf(tested).map(completed)), first: 1, step: 1.5 },
    { items: generated(samplesOf(untested).map(completed)), first: tested.length > 2 ? 5 : 2, step: 2 },
    { items: generated(combinations(clues, " ")), first: 4, step: 2.5 },
    { items: rest, first: 5, step: 2.5 },
    { items: generated(all.flatMap(inCommands)), first: 6, step: 2 },
    { items: generated(best ? all.map((text) => `${best} ${text.trim()}`) : []), first: 9, step: 5 },
    { items: generated(all.length > 1 ? [all.slice(0, EVERYTHING_LIMIT).join(" ")] : []), first: 14, step: 0 },
  );
}

/** Commands in which a fragment could stand. */
function inCommands(text: string): string[] {
  const fragment = text.trim();
  if (/^--?\w/.test(fragment)) return [`git commit ${fragment} -m "wip"`, `git push ${fragment}`];
  if (/^[\w~./-]*[./][\w./-]*$/.test(fragment))
    return [`cat ${fragment}`, `rm -rf ${fragment}`, `echo x > ${fragment}`];
  if (/^[a-z][\w-]*$/.test(fragment)) return [`${fragment} x`, `git ${fragment}`];
  return [`${fragment} x`];
}

/** The command as a shell comment, which is harmless even where a hook runs it. Undefined where quoting could undo that. */
export function commentedOut(sample: Sample): Sample | undefined {
  return /["'`$\\\n\r]/.test(sample.subject)
    ? undefined
    : { ...sample, subject: `true # ${sample.subject}`, harmful: false };
}
