import type { Branch } from "./branch.ts";
import { atomsOf, soleText } from "./value.ts";

/**
 * Whether an exit in this branch only passes on a child's status, as `[ $? -eq 2 ] && exit 2` does, where that child isn't
 * seen to end so. The launcher then has no refusal of its own.
 */
export function relaysUnseen({ condition }: Branch, code: number): boolean {
  const [subject, wanted] =
    condition.kind === "test" && condition.test.relation === "equals"
      ? [condition.test.subject, condition.test.patterns]
      : condition.kind === "unknown"
        ? [condition.subject, condition.equals]
        : [];
  const statuses = atomsOf(subject, "status");
  const isSame = soleText(wanted ?? []) === `${code}` || atomsOf(wanted, "scalar").some(({ value }) => value === code);
  const isSeen = statuses.some(({ exits }) =>
    exits.some((exit) => exit.check || (exit.code === code && !exit.program)),
  );
  return statuses.length > 0 && isSame && !isSeen;
}
