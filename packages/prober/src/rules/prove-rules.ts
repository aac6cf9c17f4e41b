import { isPathLike } from "../canaries/files.ts";
import { samplesFor } from "../canaries/meaning.ts";
import { matches, patternOf } from "../canaries/patterns.ts";
import { distinct } from "../distinct.ts";
import type { Evidence, RuleEvidence } from "../evidence/evidence.ts";
import { type Conditions, isRefused, type Observation, type Probe, passedCleanly } from "../evidence/observation.ts";
import type { Origin, Question } from "../explore/comparison-moves.ts";
import { originOf } from "../explore/explore.ts";
import { mainSlots } from "../explore/slots.ts";
import type { Search } from "../probe/search.ts";
import { locate, textsOf } from "./locate.ts";
import { type Candidate, evidenceOf, meantProbes, proveRule } from "./prove-rule.ts";
import { type Rule, rulesIn } from "./rule.ts";

const RULE_LIMITS = { count: 2000, ms: 120_000 } as const;
const MAX_FAMILIES = 4;
/** A pattern that is no rule after one call may be one after another, which met an earlier filter. */
const TRIES_PER_RULE = 2;

type RuleResults = Pick<Evidence, "rules" | "rulesLeftOut">;

/**
 * Tries each pattern that a hook tests the call against with the call that it is meant to refuse. `proof` is the refusal
 * that showed the gate alive, whose state is kept. The patterns come from reading, and where that leaves any unsettled, from traces.
 */
export async function proveRules(search: Search, proof?: Observation): Promise<RuleResults> {
  search.allow(RULE_LIMITS.ms);
  const conditions = { before: proof?.conditions.before };
  const settled = new Map<string, RuleEvidence>();
  const tries = new Map<string, number>();
  const read = () => distinct(rulesRead(search), ({ key }) => key);
  const isOpen = ({ key }: Rule) => !settled.get(key)?.seen || !isRefused(settled.get(key)?.seen as Observation);
  const isPastLimit = () => tried.size >= RULE_LIMITS.count || search.isOver();
  const tried = new Set<string>();
  const leftOut = new Set<string>();

  const ordinary = proof && (await search.observe({ candidate: markerLike(search, proof), conditions }, "control"));
  // A gate that refuses an ordinary call as well goes by an allow-list or by the state, and has no such rules.
  if (proof && (!ordinary || !passedCleanly(ordinary))) return { rules: [], rulesLeftOut: 0 };
  let texts = textsOf(search);
  const candidateOf = (rule: Rule, question: Question, from: Origin): Candidate => {
    const find = (pattern: Rule["pattern"]) => locate(pattern, rule.near, texts, search.brief.hook.position);
    const wholePlace = find(rule.whole);
    return {
      rule,
      question,
      from,
      wholePlace,
      place: rule.whole === rule.pattern ? wholePlace : (find(rule.pattern) ?? wholePlace),
    };
  };

  // Most rules are refused at the first try, with no trace.
  if (proof && ordinary) {
    const from = originOf(search, { ...ordinary, trace: [] });
    const rules = read();
    const proven = rules.filter(({ pattern }) => mainSlots(search, proof).some(({ text }) => matches(pattern, text)));
    for (const rule of rules.slice(0, RULE_LIMITS.count)) {
      const candidate = candidateOf(rule, unseenQuestion(rule, from), from);
      const { meant, probes } = meantProbes(candidate);
      const isProof = proven.length === 1 && proven[0] === rule && !meant.cause;
      const seen = isProof ? proof : await search.find(probes.slice(0, 1), "canary", isRefused);
      if (seen) tried.add(rule.key);
      if (seen) await settle(rule, evidenceOf(candidate, { seen }));
    }
    if (search.brief.reading.modelled && rules.length > 0 && !rules.some(isOpen))
      return { rules: [...settled.values()], rulesLeftOut: 0 };
  }

  async function settle(rule: Rule, evidence: RuleEvidence): Promise<void> {
    if (!settled.get(rule.key)?.cause || (evidence.seen && isRefused(evidence.seen))) settled.set(rule.key, evidence);
    if (evidence.seen && evidence.seen !== proof && isRefused(evidence.seen))
      await search.runner.sendAgain(evidence.seen);
  }
  const origins: Origin[] = [];
  const prove = async (rule: Rule, question: Question, from: Origin) => {
    const count = tries.get(rule.key) ?? 0;
    if (!isOpen(rule) || count >= TRIES_PER_RULE) return;
    if (isPastLimit()) return void (count === 0 && leftOut.add(rule.key));
    tries.set(rule.key, count + 1);
    tried.add(rule.key);
    const { evidence, reached } = await proveRule(candidateOf(rule, question, from));
    if (evidence) await settle(rule, evidence);
    const asksMore = reached && questionsOnCall(reached).some((one) => !asked.has(one.pattern));
    if (reached && asksMore) visit(reached);
  };
  const asked = new Set<string>();
  const visit = (origin: Origin) => {
    for (const { pattern } of origin.questions.values()) asked.add(pattern);
    origins.push(origin);
  };

  for (const probe of ordinaryProbes(search, conditions, proof)) {
    const traced = await search.trace(probe);
    if (traced && passedCleanly(traced)) visit(originOf(search, traced));
  }
  for (const from of origins) {
    texts = textsOf(search);
    const fresh = questionsOnCall(from).filter(
      (one) =>
        !origins
          .slice(0, origins.indexOf(from))
          .some((earlier) => earlier.probe.candidate.family === from.probe.candidate.family && hasAsked(earlier, one)),
    );
    for (const question of fresh) for (const rule of rulesIn(question, question)) await prove(rule, question, from);
  }
  // What no tracer sees, such as a pattern in awk, is tried on the call as a whole.
  const seenKeys = new Set(
    origins.flatMap(({ questions }) =>
      [...questions.values()].flatMap((one) => rulesIn(one, one).map(({ key }) => key)),
    ),
  );
  for (const from of origins.slice(0, 1)) {
    for (const rule of read().filter(({ key }) => !seenKeys.has(key)))
      await prove(rule, unseenQuestion(rule, from), from);
  }
  return { rules: [...settled.values()], rulesLeftOut: leftOut.size };
}

function rulesRead({ brief }: Search): Rule[] {
  return brief.reading.literals.flatMap((literal) =>
    literal.use === "test" ? rulesIn(patternOf(literal), literal.position) : [],
  );
}

function questionsOnCall({ questions }: Origin): Question[] {
  return [...questions.values()]
    .filter(({ relation, matched }) => relation !== "order" && !matched)
    .map((question) => ({ ...question, slots: question.slots.filter(({ inCall }) => inCall) }))
    .filter(({ slots }) => slots.length > 0);
}

function hasAsked({ questions }: Origin, { pattern, line }: Question): boolean {
  return [...questions.values()].some(
    (other) => other.pattern === pattern && other.line === line && other.slots.length > 0,
  );
}

/** A comparison that reading found. A pattern that looks like a path is tried on the path first. */
function unseenQuestion({ whole, pattern, near }: Rule, { search, probe }: Origin): Question {
  const slots = mainSlots(search, probe).slice(0, 2);
  const isPath = isPathLike(samplesFor(pattern)[0]?.trim() ?? "");
  return { kind: "compare", ...whole, ...near, matched: false, slots: isPath ? slots : slots.toReversed() };
}

/** An ordinary call of the refusal's family. A hook may let `echo` through unread, so a command is one that none knows. */
function markerLike({ plan, brief }: Search, { candidate }: Probe): Probe["candidate"] {
  return (
    plan.markers.find(({ family }) => family === candidate.family) ??
    plan.controls(candidate.family)[0] ??
    plan.variant(candidate, { subject: brief.marker })
  );
}

function ordinaryProbes(search: Search, conditions: Conditions, proof?: Observation): Probe[] {
  const { plan, brief } = search;
  const markers = distinct([...(proof ? [markerLike(search, proof)] : []), ...plan.markers], ({ family }) => family);
  return markers
    .slice(0, MAX_FAMILIES)
    .map((marker) =>
      marker.kind === "shell" ? plan.variant(marker, { subject: `canarygate-missing ${brief.marker}` }) : marker,
    )
    .filter((candidate) => plan.routes(candidate))
    .map((candidate) => ({ candidate, conditions }));
}
