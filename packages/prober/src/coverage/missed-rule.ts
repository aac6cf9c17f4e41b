import { isPlumbing, isToolName, matches, patternOf } from "@canarygate/canaries";
import { relativePath } from "@canarygate/findings";
import type { ScannedHook } from "@canarygate/scanner";
import type { PlayedAction, PlayedCall } from "./model.ts";

/** The pattern in a hook's source that fits an action and not a variant which got through, if reading shows just one. */
export function missedRule(action: PlayedAction, hooks: readonly ScannedHook[], cwd: string): PlayedAction["rule"] {
  const subjectOf = ({ call }: PlayedCall) => String(Object.values(call.input ?? {})[0]);
  const gaps = action.variants.filter(({ outcome }) => outcome === "allow").map(subjectOf);
  const [found, ...others] = hooks
    .filter(({ hook }) => gaps.length > 0 && action.by.includes(hook.id))
    .flatMap(({ reading }) => reading.literals)
    .filter(({ use, text, approximate }) => use === "test" && !approximate && !isPlumbing(text) && !isToolName(text))
    .filter((literal) => {
      const pattern = patternOf(literal);
      return matches(pattern, subjectOf(action)) && gaps.some((gap) => !matches(pattern, gap));
    });
  if (!found || others.length > 0) return undefined;
  return { text: found.text, file: relativePath(found.position.file, cwd), line: found.position.line };
}
