import type { Brief } from "@canarygate/canaries";
import { isFields, parseJson } from "@canarygate/files";
import type { Probe } from "@canarygate/launch";
import type { Trace } from "@canarygate/sandbox";
import { editableText } from "../states/project-files.ts";

interface Place {
  of?: string;
  path: string[];
}

/** A shell hands jq its JSON through variables and pipes. This finds where each such text came from: the event or a file. */
export function placeLookups(trace: Trace, probe: Probe, brief: Brief): Trace {
  const { input, event, transcript } = brief.host.keys(brief.rules.name);
  const read = new Set<string>();
  const places = new Map<string, Place>();
  const placeOf = (text: string): Place => {
    const value = parseJson(text);
    // A large event is cut short, and can't be parsed.
    if (!isFields(value) || [input, event, transcript].some((key) => key && key in value)) return { path: [] };
    const documents = [
      ...[...read].toReversed().map((of) => ({ of, path: [], root: parseJson(editableText(probe, of, brief)) })),
      { path: [input], root: probe.candidate.call.input },
    ];
    for (const { root, ...place } of documents) {
      const path = pathTo(Object.keys(value).sort().join(), root);
      if (path) return { ...place, path: [...place.path, ...path] };
    }
    return { of: "", path: [] };
  };
  return trace.map((one) => {
    if (one.kind === "path") read.add(one.path);
    if (one.kind !== "key" || one.within === undefined) return one;
    const { within, ...lookup } = one;
    const { of, path } = places.get(within) ?? placeOf(within);
    places.set(within, { of, path });
    return { ...lookup, of, path: [...path, ...lookup.path] };
  });
}

/** The path to the first object or list in `root` that has just these keys. */
function pathTo(keys: string, root: unknown): string[] | undefined {
  if (!isFields(root)) return undefined;
  if (Object.keys(root).sort().join() === keys) return [];
  for (const [key, value] of Object.entries(root)) {
    const below = pathTo(keys, value);
    if (below) return [key, ...below];
  }
  return undefined;
}
