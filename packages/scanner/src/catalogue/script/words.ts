import type { WordingContext } from "../entry.ts";

/** How a hook refuses on this event, as an instruction. */
export function howToRefuse({ host, event }: WordingContext): string {
  const recipe = event === undefined ? undefined : host?.refusal(event, "…");
  if (recipe?.json && recipe.exitCode === undefined) return `print ${JSON.stringify(recipe.json)} and exit 0`;
  return `write the reason to stderr and exit ${recipe?.exitCode ?? 2}`;
}
