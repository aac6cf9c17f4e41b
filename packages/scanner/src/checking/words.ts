import { relativePath } from "@canarygate/findings";
import type { Loss as SettingsLoss } from "@canarygate/hosts";
import type { Subject } from "@canarygate/reading";
import type { WordingContext } from "./rule.ts";

export function hostOf({ host }: WordingContext): string {
  return host?.title ?? "the host";
}

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** Ends a clause, with a question if there is a likely meaning. */
export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? "." : `; did you mean '${suggestion}'?`;
}

/** A path as a message shows it. */
export function shown({ session }: Subject, path: string): string {
  return relativePath(path, session.startDir);
}

export function seconds(milliseconds: number): string {
  return milliseconds < 1000 ? `${milliseconds} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
}

export function saying(reason?: string): string {
  return reason ? ` It says: ${reason}` : "";
}

export function fromStdin({ instead: field }: { instead?: string }): string {
  return `Read ${field ? `\`${field}\` from ` : ""}the JSON event on stdin.`;
}

export function listed(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}

/** The simplest way to refuse on this event, as a clause. */
export function howToRefuse({ host, event = "" }: WordingContext): string {
  const recipe = host?.refusal(event, "…");
  if (recipe?.json && recipe.exitCode === undefined) return `print ${JSON.stringify(recipe.json)} and exit 0`;
  return host && !recipe
    ? "move it to an event that can block"
    : `write the reason to stderr and exit ${recipe?.exitCode ?? "with a code that blocks"}`;
}

/** Shell commands that refuse on this event. `reason` must need no quoting beyond double quotes. */
export function shellRefusal({ host, event = "" }: WordingContext, reason: string): string {
  const { exitCode, json } = host?.refusal(event, reason) ?? {};
  if (json && exitCode === undefined) return `echo '${JSON.stringify(json)}'; exit 0`;
  return `echo "${reason}" >&2; exit ${exitCode ?? host?.refusalExit ?? 1}`;
}

/** Every refusal that works on this event, as a sentence. */
export function howToReply({ host, event = "" }: WordingContext): string {
  const recipe = host?.refusal(event, "…");
  if (!recipe) return "Move the hook to an event that can block.";
  const ways = [
    recipe.json && `print ${JSON.stringify(recipe.json)} on stdout and exit 0`,
    recipe.exitCode && `print the reason on stderr and exit ${recipe.exitCode}`,
  ];
  return `To refuse, ${ways.filter(Boolean).join("; or ")}.`;
}

export function moveEarlier({ host }: WordingContext): string {
  return `Move it to ${host?.events.find(({ role }) => role === "before-tool")?.name ?? "an earlier event"}`;
}

export function filterElsewhere({ host }: WordingContext, example: string): string {
  return host?.readCondition ? `put ${example} in the handler's \`if\`` : "test the input in the script";
}

/** What a fault in the settings costs, as a clause. */
export function cost(loss: SettingsLoss | "nothing", context: WordingContext): string {
  const costs = {
    nothing: "loads the hook all the same",
    entry: "skips this entry",
    event: "runs no hook on this event",
    file: "rejects the whole file and loads none of its hooks",
    host: "refuses to start",
  };
  return `${hostOf(context)} ${costs[loss]}`;
}

/** How a live gate fails in harder circumstances. `call` describes the call, and `detail` is the error that it printed. */
export interface Breakage {
  effect: "allows" | "refuses";
  call: string;
  detail?: string;
}

export function broke({ effect, call, detail }: Breakage): string {
  return `it ${effect === "allows" ? `lets ${call} through` : `refuses even ${call}`}${detail ? ` (${detail})` : ""}.`;
}

export const USE_LF = "Save it with LF line endings, and keep them with `eol=lf` in .gitattributes.";
export const IF_MEANT = "If that is meant, run `canarygate run --update-baseline`.";
