import type { DeclaredState } from "@canarygate/config";
import type { Candidate } from "../canaries/candidate.ts";
import { CONTROLS } from "../canaries/catalogue.ts";
import type { Step } from "../model/report.ts";
import { type Situation, type Situations, suggestStates } from "../states/suggest-states.ts";
import type { Search } from "./search.ts";

/** Calls to send after the same steps. */
export interface Round {
  candidates: readonly Candidate[];
  before?: readonly Step[];
}

const CANARIES_PER_STATE = 6;

export const asSteps = (situation: Situation): Step[] => situation.map((state) => ({ state }));

/** The calls on which the hook has been seen to run a check. */
export function checkCallers({ runner }: Search): Candidate[] {
  const callers = runner.observations.filter(({ standIns }) => standIns.checks.length > 0);
  return [...new Set(callers.map(({ candidate }) => candidate))].slice(0, CANARIES_PER_STATE);
}

export function situationsOf(search: Search): Situations {
  return suggestStates(search.brief, checkCallers(search).length > 0);
}

/** The likeliest canaries, with an ordinary call among them: some gates refuse any call in the wrong state. */
export function likeliest({ plan: { canaries, marker }, brief }: Search, amount: number): Candidate[] {
  const readsCall = !brief.reading.complete || brief.reading.fields.some((field) => field !== "stop_hook_active");
  return canaries.slice(0, amount).toSpliced(readsCall ? 2 : 0, 0, ...(marker ? [marker] : []));
}

/** A round for each state that the hook may depend on. */
export function stateRounds(search: Search, declared?: DeclaredState): Round[] {
  const candidates = [...new Set([...checkCallers(search), ...likeliest(search, CANARIES_PER_STATE)])];
  const situations = [...(declared ? [[declared]] : []), ...situationsOf(search).adverse];
  const edited = afterAnEdit(search);
  return [
    ...situations.map((situation) => ({ candidates, before: asSteps(situation) })),
    ...(edited ? [{ candidates: candidates.slice(0, 3), before: edited }] : []),
  ];
}

/** A gate may act on what another hook noted about the agent's edits. */
function afterAnEdit({ brief: { host }, runner }: Search): Step[] | undefined {
  const event = host.events.find(({ role }) => role === "after-tool")?.name;
  const write = host.tools.find(({ kind }) => kind === "write");
  if (!event || !write || !runner.companions.some(({ hook }) => hook.event === event)) return undefined;
  const [subject, content] = ["src/canary.ts", CONTROLS.content];
  return [
    { state: { files: { [subject]: content }, checks: "fail" } },
    { call: { event, tool: write.name, input: write.input({ subject, content }) } },
  ];
}

/** Tries each item in turn, until one gives a result. */
export async function firstAmong<Item, Result>(
  items: readonly Item[],
  attempt: (item: Item) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  for (const item of items) {
    const result = await attempt(item);
    if (result) return result;
  }
  return undefined;
}

export function firstOf<Result>(ways: ReadonlyArray<() => Promise<Result | undefined>>): Promise<Result | undefined> {
  return firstAmong(ways, (way) => way());
}
