/** The host can't be made to play something. The message says why, as a clause for a report. */
export class Unplayable extends Error {
  override readonly name = "Unplayable";
}

/** The result of some work, or the reason why it can't be played. Any other error is thrown. */
export async function orUnplayable<Result>(work: () => Result | Promise<Result>): Promise<Result | Unplayable> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Unplayable) return error;
    throw error;
  }
}
