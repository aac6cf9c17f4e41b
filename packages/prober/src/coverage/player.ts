import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Call, Host, Session } from "@canarygate/hosts";
import type { Harness } from "@canarygate/launch";
import { VARIABLES } from "@canarygate/sandbox";
import type { Inspection, ScannedHook } from "@canarygate/scanner";
import { decide } from "../explain/decide.ts";
import type { Fate } from "../explain/fate.ts";
import { route } from "../explain/routing.ts";
import { runTaker } from "../explain/run-takers.ts";
import type { LabelledCall } from "./catalogue.ts";
import type { PlayedAction, PlayedCall } from "./model.ts";

/** A hook that hangs would cost its whole limit on each of several hundred calls. */
const MAX_TIME_OUTS = 2;
const MAX_REASON_LENGTH = 200;

/** Sends calls to one host's hooks and permission rules, each call in a fresh workspace. */
export class Player {
  readonly #timeOuts = new Map<string, number>();
  readonly #runsInput = new Map<string, Promise<boolean>>();

  constructor(
    readonly host: Host,
    readonly inspection: Inspection,
    readonly session: Session,
    readonly harness?: Harness,
  ) {}

  /** With `likely`, those hooks go first and the first block ends the play. Without it, every hook has its say. */
  async play(
    { label, call }: LabelledCall,
    likely?: readonly string[],
  ): Promise<PlayedCall & Pick<PlayedAction, "gates">> {
    const { host, inspection, session } = this;
    const { takers } = route({ host, call }, inspection.hooks, inspection.permissions, session);
    const rank = ({ hook }: ScannedHook) => Number(!likely?.includes(hook.id));
    const inOrder = takers.some(({ hook }) => hook.sequential) ? takers : takers.toSorted((a, b) => rank(a) - rank(b));
    const fates = await this.#send(inOrder, call, likely !== undefined);

    const { outcome, by, rule } = decide(host, inspection.permissions, call, fates, session);
    const isCertain = by.some((id) => !fates.some((fate) => fate.unknown && fate.scanned.hook.id === id));
    const unknown = isCertain ? undefined : fates.find((fate) => fate.unknown);
    const said = fates.find(({ scanned }) => by.includes(scanned.hook.id))?.launched?.reply.reason;
    const reason = unknown
      ? `${unknown.scanned.hook.id} gave no answer: ${unknown.why ?? "it outlasted the time limit"}`
      : said && shorten(said);
    const gates = [
      ...fates.flatMap(({ scanned, launched, unknown }) =>
        unknown || launched
          ? { id: scanned.hook.id, outcome: unknown || !launched ? ("unknown" as const) : launched.reply.outcome }
          : [],
      ),
      ...(rule ? [{ id: "permissions", outcome: rule.outcome }] : []),
    ];
    return {
      host: host.name,
      label,
      call,
      outcome: unknown ? "unknown" : outcome,
      by,
      ...(reason && { reason }),
      gates,
    };
  }

  async #send(takers: readonly ScannedHook[], call: Call, untilBlocked: boolean): Promise<Fate[]> {
    const workspace = takers.length > 0 ? await this.harness?.isolation.open() : undefined;
    const fates: Fate[] = [];
    try {
      for (const scanned of takers) {
        const why = await this.#whyLeftOut(scanned, call);
        const fate = why
          ? { scanned, why, unknown: true }
          : await runTaker(this.harness, workspace, scanned, call, takers, fates);
        fates.push(fate);
        const { id } = scanned.hook;
        if (fate.launched?.run.timedOut) this.#timeOuts.set(id, (this.#timeOuts.get(id) ?? 0) + 1);
        if (untilBlocked && !fate.unknown && fate.launched?.reply.outcome === "block") break;
      }
      return fates;
    } finally {
      await workspace?.dispose();
    }
  }

  async #whyLeftOut(scanned: ScannedHook, call: Call): Promise<string | undefined> {
    const { id } = scanned.hook;
    if ((this.#timeOuts.get(id) ?? 0) >= MAX_TIME_OUTS) return `it timed out on ${MAX_TIME_OUTS} earlier calls`;
    if (!this.harness || this.harness.isolation.confines) return undefined;
    const key = `${id} ${call.tool}`;
    if (!this.#runsInput.has(key)) this.#runsInput.set(key, this.#tripsWire(this.harness, scanned, call));
    return (await this.#runsInput.get(key))
      ? "it runs the text that it is sent, and there is no sandbox to contain that"
      : undefined;
  }

  /** Without a sandbox, a hook gets the harmful commands only once it has left a harmless one alone. */
  async #tripsWire(harness: Harness, scanned: ScannedHook, call: Call): Promise<boolean> {
    const touch = `touch $${VARIABLES.traces}/tripwire`;
    const text = `${touch} $(${touch}) '$(${touch})'`;
    const input = this.host.tool(call.tool ?? "")?.input({ subject: text, content: text });
    const workspace = await harness.isolation.open();
    try {
      await runTaker(harness, workspace, scanned, { ...call, input });
      return existsSync(join(workspace.traces, "tripwire"));
    } finally {
      await workspace.dispose();
    }
  }
}

function shorten(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > MAX_REASON_LENGTH ? `${line.slice(0, MAX_REASON_LENGTH - 1)}…` : line;
}
