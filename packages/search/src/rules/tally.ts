import type { Rule } from "@canarygate/canaries";
import { distinct } from "@canarygate/files";
import type { Observation } from "@canarygate/launch";
import type { Evidence, RuleEvidence } from "../evidence/evidence.ts";
import type { Search } from "../probe/search.ts";

const MAX_RULES = 2000;

const isRefusal = (evidence?: RuleEvidence) => evidence?.seen?.sign === "refused";

/** What is known of each rule so far. */
export class Tally {
  /** How many entries of each list have turned out to be no rules. */
  readonly misses: Map<string, number> = new Map();
  readonly #found = new Map<string, RuleEvidence>();
  readonly #tried = new Set<string>();
  readonly #leftOut = new Set<string>();

  #patience = 0;
  #lastFind = 0;

  constructor(
    readonly search: Search,
    readonly proof?: Observation,
  ) {}

  /** From now on, gives up after this many launches that show no rule. */
  bear(launches: number): void {
    [this.#patience, this.#lastFind] = [launches, this.search.launches];
  }

  get isSpent(): boolean {
    return this.search.launches - this.#lastFind > this.#patience;
  }

  isAlive({ key }: Rule): boolean {
    return isRefusal(this.#found.get(key));
  }

  isSettled(rule: Rule): boolean {
    return this.isAlive(rule) || this.#found.get(rule.key)?.cause !== undefined;
  }

  get size(): number {
    return this.#found.size;
  }

  drop(rules: readonly Rule[]): void {
    for (const { key } of rules) this.#found.delete(key);
  }

  /** Whether there is still room for this rule. */
  admits({ key }: Rule): boolean {
    const isWithin = this.#tried.has(key) || this.#tried.size < MAX_RULES;
    const fits = isWithin && !this.search.isOver() && !this.isSpent;
    if (fits) this.#tried.add(key);
    else if (!this.#tried.has(key)) this.#leftOut.add(key);
    return fits;
  }

  async add({ key }: Rule, evidence: RuleEvidence, isNew = true): Promise<void> {
    const refusal = isRefusal(evidence) ? evidence.seen : undefined;
    this.#lastFind = this.search.launches;
    if (refusal || !this.#found.get(key)?.cause) this.#found.set(key, evidence);
    if (refusal && isNew) await this.search.runner.sendAgain(refusal);
  }

  result(): Pick<Evidence, "rules" | "rulesLeftOut"> {
    const byPlace = (a: RuleEvidence, b: RuleEvidence) =>
      a.position.file.localeCompare(b.position.file) ||
      a.position.line - b.position.line ||
      a.position.column - b.position.column;
    // Reading and a trace may each have their own form of one entry.
    const entryOf = ({ position: { file, line }, text }: RuleEvidence) =>
      `${file}:${line} ${text.replace(/\b\/$/, "")}`;
    const found = [...this.#found.values()];
    const isSpoilt = found.some(({ spoilsProof }) => spoilsProof);
    const aliveFirst = found
      .filter(({ seen }) => !isSpoilt || seen !== this.proof)
      .sort((a, b) => Number(isRefusal(b)) - Number(isRefusal(a)));
    const rules = distinct(aliveFirst, entryOf).sort(byPlace);
    // Where no pattern has turned out to be a rule, the rest are most likely none either.
    return { rules, rulesLeftOut: rules.length > 0 ? this.#leftOut.size : 0 };
  }
}
