/** A multiset. */
export class Tally<T> {
  readonly #counts = new Map<T, number>();

  add(item: T): void {
    this.#counts.set(item, (this.#counts.get(item) ?? 0) + 1);
  }

  /** Takes one out, and says whether there was one. */
  take(item: T): boolean {
    const count = this.#counts.get(item) ?? 0;
    if (count > 0) this.#counts.set(item, count - 1);
    return count > 0;
  }
}
