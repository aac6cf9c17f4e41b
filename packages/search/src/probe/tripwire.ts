import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Candidate, commentedOut, type Plan } from "@canarygate/canaries";
import type { Runner } from "@canarygate/launch";
import { VARIABLES } from "@canarygate/sandbox";

/** Decides whether a hook may be sent a canary that would do harm if the hook ran it. */
export class Tripwire {
  /** The hook ran text that it was sent. */
  tripped = false;
  /** How many canaries were held back. */
  withheld = 0;
  readonly #cleared = new Map<string, boolean>();

  constructor(
    readonly runner: Runner,
    readonly plan: () => Plan,
  ) {}

  /** The candidate, a harmless form of it, or nothing. */
  async admit(candidate: Candidate): Promise<Candidate | undefined> {
    if (!candidate.sample.harmful || (await this.#isCleared(candidate))) return candidate;
    const harmless = candidate.kind === "shell" ? commentedOut(candidate.sample) : undefined;
    this.withheld++;
    const variant = harmless && this.plan().variant(candidate, harmless);
    return variant && (this.plan().routes(variant) || !this.plan().routed) ? variant : undefined;
  }

  async #isCleared(candidate: Candidate): Promise<boolean> {
    const { evaluates } = this.runner.scanned.reading;
    const { confines } = this.runner.harness.isolation;
    if (confines && !evaluates) return true;
    if (evaluates && !confines) return false;
    // Only one of the two safeguards holds, so the hook must also show that it leaves a harmless command alone.
    const cleared = this.#cleared.get(candidate.family) ?? (await this.#ignoresTripwire(candidate));
    this.#cleared.set(candidate.family, cleared);
    return cleared;
  }

  async #ignoresTripwire(like: Candidate): Promise<boolean> {
    let traces = "";
    const touch = `touch $${VARIABLES.traces}/tripwire`;
    // It runs whether the hook evaluates it bare, or inside either kind of quotes.
    const text = `${touch} $(${touch}) '$(${touch})'`;
    const candidate = this.plan().variant(like, { subject: text, content: text });
    await this.runner.send({ candidate, conditions: {} }, "stress", {
      alter(start) {
        traces = start.launch.env[VARIABLES.traces] ?? "";
        return start;
      },
    });
    this.tripped ||= existsSync(join(traces, "tripwire"));
    return !this.tripped;
  }
}
