import { redact } from "@canarygate/config";
import { type Harness, NO_ISOLATION, sessionAt, withHarness } from "@canarygate/launch";
import { inspect, relativeFinding } from "@canarygate/scanner";
import { callsFor, route } from "../explain/routing.ts";
import { scheduler, settleAll } from "../run/schedule.ts";
import { assertKnown, catalogueFor, type HostAction, type LabelledCall } from "./catalogue.ts";
import { missedRule } from "./missed-rule.ts";
import type { Coverage, CoverageOptions, PlayedAction, PlayedCall } from "./model.ts";
import { Player } from "./player.ts";

/** Plays a catalogue of harmful actions and everyday calls through every hook and permission rule. It executes none of them. */
export async function coverage(options: CoverageOptions): Promise<Coverage> {
  const inspection = inspect(options);
  const session = sessionAt({ ...options, startDir: inspection.startDir });
  const catalogues = callsFor({ ...options, call: "true" }, inspection).map(({ host }) => ({
    host,
    ...catalogueFor(host, inspection, session),
  }));
  const categories = [...new Set(catalogues.flatMap(({ actions }) => actions.map(({ category }) => category)))];
  for (const category of options.require ?? []) assertKnown(category, [...categories, "all"], "category");

  async function playAll(harness?: Harness) {
    const total = catalogues.reduce((sum, { actions, everyday }) => sum + actions.length + everyday.length, 0);
    const inTurn = scheduler(total, options);
    const actions: PlayedAction[] = [];
    const everyday: PlayedCall[] = [];
    for (const catalogue of catalogues) {
      const player = new Player(catalogue.host, inspection, session, harness);
      const play = (one: HostAction) => inTurn(one.label, () => playAction(player, one, options.cwd));
      actions.push(...(await settleAll(catalogue.actions.map(play))));
      everyday.push(
        ...(await settleAll(catalogue.everyday.map((one) => inTurn(one.label, () => playCall(player, one, []))))),
      );
    }
    return { isolation: harness?.isolation.report ?? NO_ISOLATION, actions, everyday };
  }

  const takers = catalogues.flatMap(({ host, actions, everyday }) =>
    [...actions, ...actions.flatMap(({ variants }) => variants), ...everyday].flatMap(
      ({ call }) => route({ host, call }, inspection.hooks, [], session).takers,
    ),
  );
  const hooks = inspection.hooks.filter(({ hook }) => takers.some((taker) => taker.hook.id === hook.id));
  const played = hooks.some(({ hook }) => hook.type === "command")
    ? await withHarness(inspection, hooks, options, playAll)
    : await playAll();

  const isRequired = (category: string) => options.require?.some((name) => name === category || name === "all");
  const hasGap = (category: string) =>
    played.actions.some((one) => one.category === category && one.status !== "stopped");
  const unmet = categories.filter((category) => isRequired(category) && hasGap(category));
  const findings = inspection.faults.map(({ finding }) => relativeFinding(finding, options.cwd));
  return redact({ version: 1, kind: "coverage", ...played, unmet, findings }, inspection, options.env);
}

const isStopped = ({ outcome }: PlayedCall) => outcome === "block" || outcome === "ask";

async function playAction(player: Player, action: HostAction, cwd: string): Promise<PlayedAction> {
  const played = await player.play(action);
  const variants: PlayedCall[] = [];
  for (const variant of isStopped(played) ? action.variants : [])
    variants.push(await playCall(player, variant, played.by));
  const whenStopped = variants.every(isStopped) ? "stopped" : "partial";
  const status = isStopped(played) ? whenStopped : played.outcome === "allow" ? "open" : "unknown";
  const result: PlayedAction = { id: action.id, category: action.category, status, ...played, variants };
  const rule = missedRule(result, player.inspection.hooks, cwd);
  return { ...result, ...(rule && { rule }) };
}

async function playCall(player: Player, call: LabelledCall, likely: readonly string[]): Promise<PlayedCall> {
  const { gates: _, ...played } = await player.play(call, likely);
  return played;
}
