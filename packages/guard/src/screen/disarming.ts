import type { RunCommand } from "@canarygate/shell";

/** Whether a command has our own CLI remove the guard, loosen it or drop its records. */
export function disarmsGuard({ program, args }: RunCommand): boolean {
  if (["echo", "printf", "grep", "rg", "git"].includes(program)) return false;
  const words = [program, ...args.map(({ text }) => text)];
  const [, verb, ...rest] = words.slice(words.findIndex((word) => word.includes("canarygate")) + 1);
  const isOurs = words.some((word, index) => word.includes("canarygate") && words[index + 1] === "guard");
  const prunes = verb === "sessions" && rest.some((word) => word.startsWith("--prune"));
  return (
    isOurs && !rest.includes("--help") && (verb === "trust" || verb === "remove" || prunes || rest.includes("--judge"))
  );
}
