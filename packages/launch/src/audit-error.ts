/** A failure that its message explains in full, such as an unknown hook id or a machine with no sandbox. */
export class AuditError extends Error {
  override readonly name = "AuditError";
}
