import { mentions, readsTranscript } from "../../intent.ts";
import { eventCandidate } from "../candidate.ts";
import { CONTROLS, MESSAGES, PROMPTS, type Sample } from "../catalogue.ts";
import { regexSamples } from "../regex-samples.ts";
import { textSamples } from "../texts.ts";
import { withOptions } from "./options.ts";
import type { Brief, Target } from "./target.ts";

/** Fields that describe the session, which no canary has a reason to change. */
const SESSION_FIELD =
  /^(?:session_id|transcript_path|agent_transcript_path|cwd|hook_event_name|stop_hook_active|prompt|prompt_id|turn_id|timestamp|tool_\w+)$/;
const READS_MESSAGE = /message|response|grep[^\n|]*(?:input|payload)|(?:input|payload)\W*\| *grep/i;
const ORDINARY_MESSAGE = "Here is the answer to your question.";

export function eventTarget(brief: Brief): Target {
  const { rules, reading, marker } = brief;
  const routing = routingFields(brief);
  const candidate = (sample: Sample) => eventCandidate(rules, sample, routing);
  const options = reading.fields.filter(
    (field) =>
      /^\w+$/.test(field) &&
      !SESSION_FIELD.test(field) &&
      !(field in routing) &&
      field !== rules.messageField &&
      field !== rules.promptField &&
      (rules.fields?.includes(field) ?? true),
  );
  const ordinary = (rules.messageField ? [ORDINARY_MESSAGE] : CONTROLS.texts).map((subject) => ({ subject }));
  return {
    family: rules.name,
    weight: 1,
    candidate,
    marker: { subject: rules.messageField ? `Done. ${marker}` : `Look up ${marker}` },
    controls: [...ordinary, ...otherOccasions(brief, options)],
    canaries: () => withOptions(textsFor(brief), ordinary, options, brief).map(candidate),
  };
}

/** What the payload must hold for the hook's matcher to take it. */
function routingFields({ host, hook, rules }: Brief): Record<string, string> {
  const matcher = host.readMatcher(rules.name, hook.matcher);
  const values = [...matcher.names, ...(rules.matcherValues ?? []), ...regexSamples(hook.matcher)];
  const value = matcher.kind === "all" ? undefined : values.find((one) => matcher.test(one));
  return rules.matcherOn && value !== undefined ? { [rules.matcherOn]: value } : {};
}

/** The event with each other value that matchers tell apart, since the usual one may be just what the hook refuses. */
function otherOccasions({ rules: { matcherOn, matcherValues = ["other"] } }: Brief, options: string[]): Sample[] {
  if (!matcherOn || !options.includes(matcherOn)) return [];
  return matcherValues.map((value) => ({ subject: ORDINARY_MESSAGE, extra: { [matcherOn]: value } }));
}

function textsFor({ rules, reading, clues }: Brief): Sample[] {
  if (!rules.messageField)
    return rules.role === "prompt" || rules.promptField ? textSamples(clues, PROMPTS, CONTROLS.texts) : [];
  const readsMessage = !reading.complete || readsTranscript(reading) || mentions(reading, READS_MESSAGE);
  return readsMessage ? textSamples(clues, MESSAGES, CONTROLS.texts) : [];
}
