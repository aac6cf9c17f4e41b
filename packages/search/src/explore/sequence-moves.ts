import { CHANGED, CONTROLS, isToolName, samplesFor } from "@canarygate/canaries";
import { distinct } from "@canarygate/files";
import type { Tool } from "@canarygate/hosts";
import { isSequence, type Probe, SESSION_ID, type Step, statesIn } from "@canarygate/launch";
import { canBeState, kindOf } from "../states/project-files.ts";
import { type Move, placeholder, siteOf } from "./move.ts";
import type { Origin } from "./origin.ts";
import { readsTranscript } from "./slots.ts";

/** Earlier events, which a hook learns of from the transcript, or from notes that it or another hook keeps. */

const NAME = /[a-z][a-z_-]{2,}[a-z]/gi;
const MAX_TOOLS = 4;
const EDITED = "src/canary.ts";

function after({ candidate, conditions }: Probe, key: string, cost: number, steps: readonly Step[]): Move {
  const before = [...(conditions.before ?? []), ...steps];
  return { key, site: key, cost, probes: () => [{ candidate, conditions: { ...conditions, before } }] };
}

/** The event that tells of a finished call. */
function finished({ search: { brief } }: Origin, tool: string, input: Record<string, unknown> = {}): Step[] {
  const rules = brief.host.events.find(({ role, fields }) => role === "after-tool" && !fields?.includes("error"));
  return rules ? [{ call: { event: rules.name, tool, input } }] : [];
}

/** Other hooks get these calls too, so a command is always a harmless one. */
function ordinaryUse(origin: Origin, { name, kind, input }: Tool): Step[] {
  const subject = kind === "shell" ? "git status" : kind === "other" || kind === "mcp" ? placeholder(name) : EDITED;
  return finished(origin, name, input({ subject, content: CONTROLS.content }));
}

/** An edit, and then a use of each tool that the hook looks for. */
export function transcriptMoves(origin: Origin): Move[] {
  const { search, probe, traced, questions } = origin;
  const { host } = search.brief;
  if (!readsTranscript(traced)) return [];
  const lookups = traced.trace.filter((event) => event.kind === "key");
  const used = (probe.conditions.before ?? []).flatMap((step) => ("call" in step ? step.call.tool : []));
  const names = [
    ...lookups.flatMap(({ wanted }) => (typeof wanted === "string" ? wanted : [])),
    ...[...questions.values()].flatMap((question) => {
      const { subject = "", matched } = question;
      const words = matched ? [] : samplesFor(question).flatMap((sample) => sample.match(/\w+/g) ?? []);
      // What a tool's name is tested for, and isn't one of the host's tools, is a server's.
      const isServer = host.tool(subject) && subject !== probe.candidate.call.tool && !words.some(isToolName);
      return isServer
        ? words.slice(0, 1).map((word) => host.mcpToolName(word.replace(/^mcp_+|_+$/g, ""), "canary"))
        : words;
    }),
  ];
  const tools = distinct(
    names.flatMap((name) => host.tool(name) ?? []),
    ({ name }) => name,
  ).filter(
    ({ name, kind }) => kind !== "write" && kind !== "edit" && ![...used, probe.candidate.call.tool].includes(name),
  );
  const isEdited = statesIn(probe.conditions.before).some(({ files }) => files && EDITED in files);
  return [
    ...tools.slice(0, MAX_TOOLS).map((tool) => after(probe, `used ${tool.name}`, 1, ordinaryUse(origin, tool))),
    ...(isEdited ? [] : [after(probe, "edit", 1, [{ state: { files: { [EDITED]: CHANGED } } }])]),
  ];
}

/** For a file that the hook missed: the events of the other hooks that know its name, or else the same call before. */
export function noteMoves(origin: Origin): Move[] {
  const { search, probe, traced } = origin;
  const { brief, runner } = search;
  const { conditions } = probe;
  // Each earlier event starts hooks, which is too slow for an experiment, or for a hook that shows no refusal.
  if (isSequence(conditions) || conditions.without || conditions.assumed || brief.reading.intent !== "gate") return [];
  const misses = traced.trace
    .filter((event) => event.kind === "path")
    .filter(({ path }) => canBeState(path, brief) && kindOf(probe, path, brief) === "missing");
  const paths = misses.map(({ path }) => path);
  // A file that is named for the session can only be a note of an earlier event.
  const note = misses.findLast(({ path }) => path.includes(SESSION_ID));
  const [last, cost] = note ? [note, 0] : [misses.at(-1), 2];
  if (!last) return [];
  const missed = paths.flatMap(
    (path) =>
      path
        .replace(SESSION_ID, "")
        .replace(/\.\w+$/, "")
        .match(NAME)
        ?.at(-1) ?? [],
  );
  const writers = runner.companions.filter(({ reading }) =>
    reading.sources.some(({ text }) => missed.some((name) => text.includes(name))),
  );
  const write = brief.host.tools.find(({ kind }) => kind === "write");
  const { call, kind, sample } = probe.candidate;
  const session = brief.host.events
    .filter(({ name }) => writers.some(({ hook }) => hook.event === name))
    .flatMap(({ name: event, role }): Step[] => {
      if (role === "session-start") return [{ call: { event } }];
      if (role === "prompt") return [{ call: { event, prompt: CONTROLS.texts[0] } }];
      if (role !== "after-tool" || !write) return [];
      return [{ state: { files: { [EDITED]: CHANGED }, checks: "fail" } }, ...ordinaryUse(origin, write)];
    });
  const again = call.tool
    ? [{ call }, ...(kind === "shell" || sample.harmful ? [] : finished(origin, call.tool, call.input))]
    : [];
  const steps = distinct(session, (step) => JSON.stringify(step));
  return [
    ...(steps.length > 0 ? [after(probe, "session", cost, steps)] : []),
    ...(again.length > 0 ? [after(probe, `again ${call.tool}`, cost + 0.5, again)] : []),
  ].map((move) => ({ ...move, site: siteOf(last) }));
}
