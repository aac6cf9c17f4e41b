import type { Hook, Position } from "@canarygate/hosts";
import type { Site } from "@canarygate/scripts";

const lineStarts = new WeakMap<Site["source"], number[]>();

/** A place in the command is given as the command's own. */
export function positionOf(hook: Hook, site: Site | undefined): Position {
  const file = site?.source.file;
  if (!site || !file) return hook.position;
  const starts = lineStarts.get(site.source) ?? [
    0,
    ...[...site.source.text.matchAll(/\n/g)].map(({ index }) => index + 1),
  ];
  lineStarts.set(site.source, starts);
  let line = 0;
  for (let step = 2 ** Math.floor(Math.log2(starts.length)); step >= 1; step /= 2) {
    if ((starts[line + step] ?? Infinity) <= site.start) line += step;
  }
  return { file, line: line + 1, column: site.start - (starts[line] ?? 0) + 1 };
}
