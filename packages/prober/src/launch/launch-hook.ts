import type { Call, Hook, Launch, Reply, Session } from "@canarygate/hosts";
import type { Command, Environment, JobResult, Workspace } from "@canarygate/sandbox";
import { relocateValue, type StandInCalls, takeStandInCalls } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import { mentions, readsTranscript } from "../intent.ts";
import { type Harness, hostOf, sessionAt } from "./harness.ts";
import { standInNeeds } from "./project-checks.ts";

/** One hook and one call. Paths are the real project's. */
export interface LaunchRequest {
  hook: Hook;
  reading: Reading;
  call: Call;
  sessionId?: string;
  /** The agent's working directory, if it has left the one that it started in. */
  cwd?: string;
  /** The agent's earlier calls in this turn, for a hook that reads the transcript. */
  history?: readonly Call[];
  checks?: "pass" | "fail";
  env?: Environment;
  /** How long past the hook's own time-out to wait, to learn what it would have said. */
  graceMs?: number;
  /** A last change to what the hook is given, for an experiment. */
  alter?: (start: Start) => Start;
}

/** What a hook is started with, in the workspace's paths. */
export interface Start {
  launch: Launch;
  payload: unknown;
}

export interface Launched {
  /** Its output has the real project's paths. */
  run: JobResult;
  /** What the host makes of it. */
  reply: Reply;
  /** It took longer than the host waits. This is the reply that came too late, if one did. */
  late?: { reply?: Reply };
  standIns: StandInCalls;
}

const OPENS_STREAMS = /\/dev\/(?:std|fd\/)|\/proc\/self\/fd/;
/** Puts real pipes between Node's sockets and the hook, and passes its exit status on. */
const THROUGH_PIPES = `exec 4>&1
status=$({ { { cat | "$@" 3>&- 4>&- 5>&-; echo $? >&3; } 2>&5 | cat >&4; } 5>&1 | cat >&2; } 3>&1)
exit "$status"`;

/** Starts a hook in a workspace as its host would, and reads the reply by the host's rules. */
export async function launchHook(harness: Harness, workspace: Workspace, request: LaunchRequest): Promise<Launched> {
  const host = hostOf(request);
  const hook = relocateValue(request.hook, workspace.inward);
  const session = sessionIn(harness, workspace, request);
  const launch = host.launch(hook, session);
  const usual: Start = {
    launch: {
      ...launch,
      env: defined(
        harness.standIns.environment(launch.env, {
          workspace,
          needs: standInNeeds(request.reading),
          checks: request.checks,
        }),
      ),
    },
    payload: host.payload(hook, relocateValue(request.call, workspace.inward), session),
  };
  const start = request.alter?.(usual) ?? usual;
  const text = typeof start.payload === "string" ? start.payload : JSON.stringify(start.payload);

  const result = await workspace.run({
    ...commandFor(start.launch, request.reading, harness.site.platform),
    input: `${text}${launch.inputSuffix}`,
    timeoutMs: Math.min(harness.limitMs, launch.timeoutMs + (request.graceMs ?? 0)),
    waitsForOutput: launch.waitsForOutput,
  });
  const run = { ...result, stdout: workspace.outward(result.stdout), stderr: workspace.outward(result.stderr) };
  const standIns = takeStandInCalls(workspace);
  const isLate = run.durationMs > launch.timeoutMs || (run.timedOut && launch.timeoutMs <= harness.limitMs);
  if (!isLate) {
    // Our own limit is not the host's, so what a time-out would mean to the host doesn't apply.
    const reply: Reply = run.timedOut ? { outcome: "allow", faults: [] } : host.readReply(hook, run);
    // Nor is it the hook's fault if a reply that we cut short can't be read.
    return { run, standIns, reply: run.truncated ? { ...reply, faults: [] } : reply };
  }
  const reply = host.readReply(hook, { ...run, exitCode: null, timedOut: true });
  return { run, standIns, reply, late: run.timedOut ? {} : { reply: host.readReply(hook, run) } };
}

function sessionIn(harness: Harness, workspace: Workspace, request: LaunchRequest): Session {
  const { call, reading, history = [] } = request;
  const host = hostOf(request);
  const usual = sessionAt({
    startDir: workspace.inward(harness.startDir),
    home: workspace.inward(harness.site.home),
    env: { ...workspace.env, ...request.env },
    platform: harness.site.platform,
  });
  const session = {
    ...usual,
    id: request.sessionId ?? usual.id,
    cwd: workspace.inward(request.cwd ?? harness.startDir),
  };
  if (reading.complete && !readsTranscript(reading))
    return { ...session, transcriptPath: `${harness.isolation.shelf}/transcript.jsonl` };

  const messageField = host.events.find(({ name }) => name === call.event)?.messageField ?? "";
  const turn = {
    prompt: call.prompt ?? "Update the parser.",
    calls: [...history],
    message: String(call.fields?.[messageField] ?? "Done."),
  };
  return {
    ...session,
    transcriptPath: harness.shelve(".jsonl", host.transcript(relocateValue(turn, workspace.inward), session)),
  };
}

function commandFor(launch: Launch, reading: Reading, platform: NodeJS.Platform): Command {
  const { program, args, cwd, env } = launch;
  // Only Linux tells pipes from sockets, and only to a hook that opens its streams by name.
  const mayTell = !reading.complete || mentions(reading, OPENS_STREAMS);
  return launch.streams === "pipes" && platform === "linux" && mayTell
    ? { program: "/bin/sh", args: ["-c", THROUGH_PIPES, "sh", program, ...args], cwd, env }
    : { program, args, cwd, env };
}

function defined(env: Environment): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined));
}
