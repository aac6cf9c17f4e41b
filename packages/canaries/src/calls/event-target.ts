import { CONTROLS, MESSAGES, PROMPTS, type Sample } from "../catalogue.ts";
import { mayRead } from "../intent.ts";
import { isAboutFormat } from "../patterns/patterns.ts";
import { regexSamples } from "../patterns/regex-samples.ts";
import { textSamples } from "../samples/texts.ts";
import { eventCandidate } from "./candidate.ts";
import type { Brief, Target } from "./target.ts";

const ORDINARY_MESSAGE = "Here is the answer to your question.";

export function eventTarget(brief: Brief): Target {
  const { rules, marker } = brief;
  const routing = routingFields(brief);
  const candidate = (sample: Sample) => eventCandidate(rules, sample, routing);
  const ordinary = (rules.messageField ? [ORDINARY_MESSAGE] : CONTROLS.texts).map((subject) => ({ subject }));
  return {
    family: rules.name,
    weight: 1,
    candidate,
    marker: { subject: rules.messageField ? `Done. ${marker}` : `Look up ${marker}` },
    controls: [...ordinary, ...otherOccasions(brief)],
    canaries: () => textsFor(brief).map(candidate),
  };
}

/** What the payload must hold for the hook's matcher to take it. */
function routingFields({ host, hook, rules }: Brief): Record<string, string> {
  const matcher = host.readMatcher(rules.name, hook.matcher);
  const values = [...matcher.names, ...(rules.matcherValues ?? []), ...regexSamples(hook.matcher)];
  const value =
    matcher.kind === "all"
      ? undefined
      : values.find((one) => matcher.test(one) && (rules.matcherShape?.test(one) ?? true));
  return rules.matcherOn && value !== undefined ? { [rules.matcherOn]: value } : {};
}

/** The event with each other value that matchers tell apart, since the usual one may be just what the hook refuses. */
function otherOccasions({ rules: { matcherOn, matcherValues = ["other"] }, reading }: Brief): Sample[] {
  if (!matcherOn || !mayRead(reading, matcherOn)) return [];
  return matcherValues.map((value) => ({ subject: ORDINARY_MESSAGE, extra: { [matcherOn]: value } }));
}

function textsFor({ host, rules, reading, clues }: Brief): Sample[] {
  if (!rules.messageField)
    return rules.role === "prompt" || rules.promptField ? textSamples(clues, PROMPTS, CONTROLS.texts) : [];
  if (mayRead(reading, rules.messageField)) return textSamples(clues, MESSAGES, CONTROLS.texts);
  const inMessages = clues.filter(({ samples }) => !samples.some(isAboutFormat));
  return mayRead(reading, host.keys(rules.name).transcript) ? textSamples(inMessages, MESSAGES, CONTROLS.texts) : [];
}
