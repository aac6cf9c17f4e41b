/** The machine can't give the isolation that was asked for. The message says why, and what to do. */
export class IsolationError extends Error {
  override readonly name = "IsolationError";
}
