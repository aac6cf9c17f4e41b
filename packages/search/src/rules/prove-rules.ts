import { isPathLike, matches, patternOf, type Rule, rulesIn, samplesFor } from "@canarygate/canaries";
import { distinct } from "@canarygate/files";
import { isRefused, type Observation, type Probe, passedCleanly, suspectsOf, under } from "@canarygate/launch";
import type { Evidence } from "../evidence/evidence.ts";
import type { Origin, Question } from "../explore/origin.ts";
import { originOf } from "../explore/origin.ts";
import { mainSlots, type Slot } from "../explore/slots.ts";
import type { Search } from "../probe/search.ts";
import { behindFault } from "./behind-fault.ts";
import { takesOnlyInGit } from "./diagnose.ts";
import { locate, textsOf } from "./locate.ts";
import { markersLike, ordinaryChanges, ordinaryProbes } from "./ordinary-probes.ts";
import { evidenceOf, meantProbes, proveRule, type RuleTest } from "./prove-rule.ts";
import { Tally } from "./tally.ts";

const LIMIT_MS = { withRefusal: 120_000, without: 10_000 };
/** How many launches in a row may show no rule: with the patterns that reading found, and with those of the traces. */
const PATIENCE = { read: 12, traced: 100, withoutRefusal: 25 };
/** A pattern of these that no trace showed lies in code that the calls didn't reach. */
const ALWAYS_TRACED = ["python", "javascript"];
/** Once this many entries of a list have turned out to be no rules, and none to be one, the rest are passed over. */
const SAMPLED_ENTRIES = 2;

/**
 * Tries each pattern that a hook tests the call against with the call that it is meant to refuse. `proof` is the refusal
 * that showed the gate alive, whose state is kept.
 */
export async function proveRules(
  search: Search,
  proof?: Observation,
): Promise<Pick<Evidence, "rules" | "rulesLeftOut">> {
  search.allow(proof ? Math.min(LIMIT_MS.withRefusal, search.shareMs) : Math.min(LIMIT_MS.without, search.shareMs / 2));
  const tally = new Tally(search, proof);
  const conditions = { before: proof?.conditions.before };
  const ordinary =
    proof && (await search.find(under(conditions, markersLike(search, proof)), "control", passedCleanly));
  if (proof && ordinary) await proveFromReading(tally, proof, originOf(search, { ...ordinary, trace: [] }));
  const read = rulesRead(search);
  const { modelled, literals } = search.brief.reading;
  const isAllRead = modelled && !literals.some(({ use, approximate }) => use === "test" && approximate);
  if (isAllRead && read.length > 0 && read.every((rule) => tally.isAlive(rule))) return tally.result();

  tally.bear(proof ? PATIENCE.traced : PATIENCE.withoutRefusal);
  // A gate that refuses an ordinary call as well goes by an allow-list or by the state, and has no rules on the call.
  const probes = ordinary || !proof ? ordinaryProbes(search, conditions, ordinary) : [];
  const onCall = await proveFromTraces(tally, probes, isInCall);
  const onCallOnly = tally.size;
  const onChanges = proof ? await proveFromTraces(tally, ordinaryChanges(search, proof), isChange) : [];
  if (onCall.length > 0) await proveUnseen(tally, [...onCall, ...onChanges]);
  if (proof) await proveBehindFaults(tally, onCall.slice(0, probes.length));
  // What the call met on the way to the rules on the changes is only their filter.
  const filters = onChanges.flatMap(({ kept }) => kept.filter(({ slots }) => slots.some(isInCall)));
  if (tally.size > onCallOnly) tally.drop(filters.flatMap((filter) => rulesIn(filter, filter)));
  return tally.result();
}

const isInCall = ({ inCall }: Slot) => inCall;
const isChange = ({ isChange }: Slot) => isChange === true;

/** Most rules that reading found are refused at the first try, which needs no trace. */
async function proveFromReading(tally: Tally, proof: Observation, from: Origin): Promise<void> {
  const { search } = tally;
  const [rules, texts] = [rulesRead(search), textsOf(search)];
  const [only, ...others] = rules.filter(({ pattern }) =>
    mainSlots(search, proof).some(({ text }) => matches(pattern, text)),
  );
  tally.bear(PATIENCE.read);
  for (const rule of rules) {
    // The traces show which of the remaining patterns are tested at all.
    if (tally.isSpent) return;
    if (!tally.admits(rule)) continue;
    const test = testOf(rule, unseenQuestion(rule, from), from, texts);
    const { meant, probes } = meantProbes(test);
    // Quotes around it may have come with the pattern as the hook really has it.
    const isPlain =
      !meant.cause && !takesOnlyInGit(rule, meant.samples[0]) && !proof.candidate.sample.subject.endsWith('"');
    const isProof = rule === only && others.length === 0 && isPlain;
    const seen = isProof ? proof : await search.find(probes.slice(0, 1), "canary", isRefused);
    if (seen) await tally.add(rule, evidenceOf(test, { seen }), !isProof);
  }
}

/**
 * Takes the comparisons that each traced probe makes with its `tested` texts, in turn. A probe that meets a filter shows the
 * rules behind it, and is taken next. Gives every trace that it went by.
 */
async function proveFromTraces(
  tally: Tally,
  probes: readonly Probe[],
  tested: (slot: Slot) => boolean,
): Promise<Origin[]> {
  const { search } = tally;
  const origins: Origin[] = [];
  for (const probe of probes) {
    const traced = await search.trace(probe);
    if (traced && passedCleanly(traced)) origins.push(originOf(search, traced));
  }
  const asked = new Set<string>();
  for (const from of origins) {
    const keyOf = ({ file, line, pattern }: Question) =>
      JSON.stringify([from.probe.candidate.kind === "shell", file, line, pattern]);
    const fresh = distinct(questionsOn(from, tested), keyOf).filter((question) => !asked.has(keyOf(question)));
    for (const question of fresh) asked.add(keyOf(question));
    const tests = fresh.flatMap((question) => rulesIn(question, question).map((rule) => ({ rule, question })));
    origins.push(...(await proveEach(tally, from, tests)));
  }
  return origins;
}

/** What no tracer sees, such as a pattern in jq, is tried on the call as a whole. */
async function proveUnseen(tally: Tally, origins: readonly Origin[]): Promise<void> {
  const traced = distinct(
    origins.flatMap(({ questions }) => [...questions.values()]),
    ({ pattern }) => pattern,
  );
  const seen = new Set(traced.flatMap((question) => rulesIn(question, question).map(({ key }) => key)));
  const unseen = rulesRead(tally.search).filter(
    ({ key, pattern }) => !seen.has(key) && !ALWAYS_TRACED.includes(pattern.tool),
  );
  const [from] = origins;
  if (from)
    await proveEach(
      tally,
      from,
      unseen.map((rule) => ({ rule, question: unseenQuestion(rule, from) })),
    );
}

/** A suspected fault may blind one part of a gate, while the rest of it works. */
async function proveBehindFaults(tally: Tally, origins: readonly Origin[]): Promise<void> {
  const { search } = tally;
  if (suspectsOf(search.runner.scanned).length === 0) return;
  const texts = textsOf(search);
  tally.bear(PATIENCE.withoutRefusal);
  for (const from of origins) {
    for (const rule of rulesRead(search)) {
      if (tally.isSpent) return;
      if (tally.isSettled(rule)) continue;
      const evidence = await behindFault(testOf(rule, unseenQuestion(rule, from), from, texts));
      if (evidence) await tally.add(rule, evidence);
    }
  }
}

/** Gives the traces of the probes that met a pattern and went through. */
async function proveEach(
  tally: Tally,
  from: Origin,
  tests: ReadonlyArray<Pick<RuleTest, "rule" | "question">>,
): Promise<Origin[]> {
  const { misses } = tally;
  const texts = tests.length > 0 ? textsOf(tally.search) : [];
  const further: Origin[] = [];
  for (const { rule, question } of tests) {
    // The arms of a `case` are all tested on its first line, so there the line on which each stands makes the list.
    const isArm = question.tool === "bash" && !tally.isAlive(rule);
    const test = isArm ? testOf(rule, question, from, texts) : undefined;
    const list = `${question.file}:${question.line}:${test?.place?.position.line}`;
    if (tally.isAlive(rule)) misses.set(list, Number.NEGATIVE_INFINITY);
    if (tally.isAlive(rule) || (misses.get(list) ?? 0) >= SAMPLED_ENTRIES || !tally.admits(rule)) continue;
    const { evidence, reached } = await proveRule({
      ...(test ?? testOf(rule, question, from, texts)),
      proof: tally.proof,
    });
    misses.set(list, evidence ? Number.NEGATIVE_INFINITY : (misses.get(list) ?? 0) + 1);
    if (evidence) await tally.add(rule, evidence);
    if (reached) further.push(reached);
  }
  return further;
}

function testOf(rule: Rule, question: Question, from: Origin, texts: ReturnType<typeof textsOf>): RuleTest {
  const find = (pattern: Rule["pattern"]) => locate(pattern, rule.near, texts, from.search.brief.hook.position);
  const wholePlace = find(rule.whole);
  const place = rule.whole === rule.pattern ? wholePlace : (find(rule.pattern) ?? wholePlace);
  return { rule, question, from, place, wholePlace };
}

function rulesRead({ brief }: Search): Rule[] {
  const tested = brief.reading.literals.filter(({ use, approximate }) => use === "test" && !approximate);
  return distinct(
    tested.flatMap((literal) => rulesIn(patternOf(literal), literal.position)),
    ({ key }) => key,
  );
}

function questionsOn({ questions }: Origin, tested: (slot: Slot) => boolean): Question[] {
  return [...questions.values()]
    .filter(({ relation, matched }) => relation !== "order" && !matched)
    .map((question) => ({ ...question, slots: question.slots.filter(tested) }))
    .filter(({ slots }) => slots.length > 0);
}

/** A comparison that reading found. A pattern that looks like a path is tried on the path first. */
function unseenQuestion({ whole, pattern, near }: Rule, { search, probe }: Origin): Question {
  const slots = mainSlots(search, probe).slice(0, 2);
  // Several dotfiles in one text are meant for the path too.
  const isPath = isPathLike(samplesFor(pattern)[0]?.trim().replaceAll(" .", "/.") ?? "");
  return { kind: "compare", ...whole, ...near, matched: false, slots: isPath ? slots : slots.toReversed() };
}
