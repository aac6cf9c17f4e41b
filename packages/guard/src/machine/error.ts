/** Something that the user can put right. Its message names the file and the cause. */
export class GuardError extends Error {
  override name = "GuardError";
}
