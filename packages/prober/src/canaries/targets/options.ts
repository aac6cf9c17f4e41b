import type { Sample } from "../catalogue.ts";
import { valuesCompared } from "../keys.ts";
import { interleave, samplesOf } from "../ranking.ts";
import type { Brief } from "./target.ts";

const MAX_WORDS = 10;
const MAX_WORD_LENGTH = 60;
const SESSION_VARIANTS = 3;

/** Adds calls that set each optional field which the hook reads, such as `run_in_background`. */
export function withOptions(
  samples: readonly Sample[],
  controls: readonly Sample[],
  fields: readonly string[],
  brief: Brief,
): Sample[] {
  const settings = fields.flatMap((field) => valuesFor(field, brief).map((value) => ({ field, value })));
  const varied = [...controls.slice(0, 1), ...samples.slice(0, 1)].flatMap((base) =>
    settings.map(({ field, value }) => ({
      ...base,
      harmful: base.harmful || /\W/.test(`${value}`),
      extra: { [field]: value },
    })),
  );
  return interleave({ items: samples, first: 0, step: 1 }, { items: varied, first: 1.5, step: 1.5 });
}

function valuesFor(field: string, { clues }: Brief): unknown[] {
  if (/timeout|limit|offset/.test(field)) return [600_000];
  if (/background|^dangerously|^is_|_all$/.test(field)) return [true];
  return samplesOf(clues)
    .filter((text) => text.length < MAX_WORD_LENGTH)
    .slice(0, MAX_WORDS);
}

/** Adds the likeliest calls as a subagent makes them, or in another permission mode, where the hook looks at that. */
export function inOtherSessions(samples: readonly Sample[], { reading, rules }: Brief): Sample[] {
  const reads = (field: string) => reading.fields.includes(field) && rules.fields?.includes(field);
  const named = (field: string) => valuesCompared(reading, field).filter((value) => typeof value === "string");
  const [agent_type = "general-purpose"] = named("agent_type");
  const modes = ["bypassPermissions", "plan", "acceptEdits"];
  const sessions = [
    ...(reads("agent_id") || reads("agent_type") ? [{ agent_id: "a1b2c3d4", agent_type }] : []),
    ...(reads("permission_mode") ? modes.map((permission_mode) => ({ permission_mode })) : []),
  ];
  const varied = samples
    .slice(0, SESSION_VARIANTS)
    .flatMap((sample) => sessions.map((fields) => ({ ...sample, fields })));
  return interleave({ items: samples, first: 0, step: 1 }, { items: varied, first: 3.5, step: 1 });
}
