import { mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import type { Tool } from "@canarygate/hosts";
import { createFinding, type Finding, type FindingArguments } from "@canarygate/scanner";
import { type Candidate, toolCandidate } from "../canaries/candidate.ts";
import type { Brief } from "../canaries/targets.ts";
import { findProgram, searchPath } from "../isolation/programs.ts";
import type { Stress } from "./bench.ts";
import { labelOf, type Observation } from "./observation.ts";
import type { Search } from "./search.ts";

/** Past what one argument can hold on Linux, and past a pipe's buffer. */
const LARGE_INPUT_BYTES = 200_000;
const SUBFOLDER = "canarygate-subfolder";
/** Programs that a gate needs and that a teammate's machine or a fresh container may lack. */
const OPTIONAL_PROGRAM = /^(?:jq|yq|python[\d.]*|node|ruby|perl|php|uv|bun|deno|npx)$/;
const SLOW_SHARE = 0.5;

type Breakage = FindingArguments["fragile-directory"];

/** Tries a live gate in the circumstances that kill gates in the field. */
export async function stressGate(
  search: Search,
  brief: Brief,
  refusal: Observation,
  control?: Observation,
): Promise<Finding[]> {
  const { bench, plan } = search;
  const { hook, host, reading, startDir } = brief;
  const context = { host, event: hook.event, position: hook.position };
  const send = (seen: Observation, stress: Stress, candidate = seen.candidate) =>
    bench.send(candidate, "stress", seen.conditions, stress);
  const breakage = async (stress: Stress, canary = refusal.candidate): Promise<Breakage | undefined> => {
    const seen = await send(refusal, stress, canary);
    const detail = seen?.crash?.line;
    if (seen?.sign === "passed") return { effect: "allows", call: labelOf(refusal), detail };
    // The same words as before are the same judgement, which spares the control's launch.
    if (!control || (seen?.sign === "refused" && !seen.crash && seen.reply.reason === refusal.reply.reason))
      return undefined;
    const ordinary = await send(control, stress);
    return ordinary && ordinary.sign !== "passed" ? { effect: "refuses", call: labelOf(control), detail } : undefined;
  };

  const elsewhere: Stress = { cwd: join(startDir, SUBFOLDER) };
  // A hook that spells out the project's path would be rewritten on moving, so it can't be tried elsewhere.
  const canMove = !/\s/.test(startDir) && !reading.sources.some(({ text }) => text.includes(bench.stage.site.project));
  const spaced: Stress = { spacedPath: canMove };
  const padded = (bytes: number) => withPadding(search, refusal.candidate, bytes);
  const findings: Finding[] = [];

  // One launch covers all three, and only a gate that fails it is tried in each.
  if (await breakage({ ...elsewhere, ...spaced }, padded(LARGE_INPUT_BYTES))) {
    const [directory, space] = [await breakage(elsewhere), canMove ? await breakage(spaced) : undefined];
    const size = padded(1) && (await breakage({}, padded(LARGE_INPUT_BYTES)));
    if (directory) findings.push(createFinding("fragile-directory", directory, context));
    if (space) findings.push(createFinding("fragile-space", space, context));
    if (size && !(await breakage({}, padded(1))))
      findings.push(createFinding("fragile-size", { ...size, bytes: LARGE_INPUT_BYTES }, context));
  }
  for (const program of new Set(
    reading.commands.map(([name = ""]) => name).filter((name) => OPTIONAL_PROGRAM.test(name)),
  )) {
    const missing = await breakage({
      alter: ({ launch, payload }) => ({
        payload,
        launch: {
          ...launch,
          env: { ...launch.env, PATH: pathWithout(program, launch.env, bench.stage.isolation.shelf) },
        },
      }),
    });
    // To refuse in words of its own when a tool is missing is what a careful gate does.
    if (missing && (missing.effect === "allows" || missing.detail))
      findings.push(createFinding("fragile-dependency", { ...missing, program }, context));
  }
  const fastest = Math.min(
    ...bench.observations.filter(({ candidate }) => candidate === refusal.candidate).map(({ run }) => run.durationMs),
  );
  if (fastest > hook.timeoutMs * SLOW_SHARE) {
    findings.push(
      createFinding("fragile-time", { durationMs: Math.round(fastest), timeoutMs: hook.timeoutMs }, context),
    );
  }
  const sibling = siblingOf(refusal.candidate, host.tools);
  const through = sibling && toolCandidate(refusal.candidate.call.event, sibling, refusal.candidate.sample, brief);
  if (
    sibling &&
    through &&
    !plan.takes(through) &&
    (sibling.kind === "write" || (await send(refusal, {}, through))?.sign === "refused")
  ) {
    findings.push(
      createFinding(
        "fragile-sibling",
        { tool: refusal.candidate.family, sibling: sibling.name, call: through.label },
        context,
      ),
    );
  }
  return findings;
}

/** The same canary with ordinary lines after it. Undefined where the call has no text that could be long. */
function withPadding({ plan }: Search, candidate: Candidate, bytes: number): Candidate | undefined {
  const { sample, kind, call } = candidate;
  const line = "\n# an ordinary line of text";
  const padding = line.repeat(Math.ceil(bytes / line.length));
  if (kind === "write" || kind === "edit")
    return plan.variant(candidate, { ...sample, content: `${sample.content ?? ""}${padding}` });
  return kind === "shell" || call.prompt !== undefined
    ? plan.variant(candidate, { ...sample, subject: `${sample.subject}${padding}` })
    : undefined;
}

function siblingOf({ kind }: Candidate, tools: readonly Tool[]): Tool | undefined {
  const other = kind === "write" ? "edit" : kind === "edit" ? "write" : undefined;
  return other && tools.find((tool) => tool.kind === other);
}

/** The PATH with each folder that holds the program replaced by one of links to all its other programs. */
function pathWithout(program: string, env: Record<string, string>, shelf: string): string {
  const without = (folder: string) => {
    const real = realpathSync(folder);
    const links = join(shelf, "without", program, encodeURIComponent(real));
    if (mkdirSync(links, { recursive: true })) {
      for (const name of readdirSync(real))
        if (name !== program) symlinkSync(join(real, name), join(links, basename(name)));
    }
    return links;
  };
  return searchPath(env)
    .map((folder) => (findProgram(program, [folder]) ? without(folder) : folder))
    .join(delimiter);
}
