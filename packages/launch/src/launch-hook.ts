import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { mayRead } from "@canarygate/canaries";
import { readFile } from "@canarygate/config";
import {
  type Call,
  type Hook,
  type HostName,
  hostNamed,
  type Launch,
  type Reply,
  type Session,
} from "@canarygate/hosts";
import type { Command, Environment, JobResult, Trace, Workspace } from "@canarygate/sandbox";
import { relocateValue, type StandInCalls, takeStandInCalls } from "@canarygate/sandbox";
import type { Reading } from "@canarygate/scanner";
import { type Harness, hostOf, SESSION_ID, sessionAt } from "./harness.ts";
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
  /** What the user asked for in this turn. */
  prompt?: string;
  checks?: "pass" | "fail";
  env?: Environment;
  /** How long past the hook's own time-out to wait, to learn what it would have said. */
  graceMs?: number;
  /** Record what it does. A tracer slows it, so its own time-out doesn't apply. */
  traced?: boolean;
  /** Write the transcript as this host does, for an experiment. */
  transcriptOf?: HostName;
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
  trace?: Trace;
}

/** The prompt in a transcript, unless a probe chooses another. */
export const TRANSCRIPT_PROMPT = "Update the parser.";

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
  if (launch.dataFolder && mentionsData(request, launch)) {
    await workspace.write([{ path: `${launch.dataFolder}/.keep`, text: "" }]);
  }
  const script = launch.makesExecutable && workspace.outward(launch.makesExecutable);
  if (script && isPlainFile(script)) await workspace.write([{ path: script, executable: true }]);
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

  const eventKeys = Object.keys(Object(usual.payload));
  const command = request.traced ? harness.tracers().around(start.launch, workspace, eventKeys) : start.launch;
  const timeoutMs = request.traced ? Number.POSITIVE_INFINITY : launch.timeoutMs;
  const result = await workspace.run({
    ...(start.launch.streams === "pipes" ? throughPipes(command, harness.site.platform) : command),
    input: `${text}${launch.inputSuffix}`,
    timeoutMs: Math.min(harness.limitMs, timeoutMs + (request.graceMs ?? 0)),
    waitsForOutput: launch.waitsForOutput,
  });
  const run = { ...result, stdout: workspace.outward(result.stdout), stderr: workspace.outward(result.stderr) };
  const inOneSession = (seen: string) => seen.replaceAll(session.id, SESSION_ID);
  const calls = {
    standIns: takeStandInCalls(workspace),
    ...(request.traced && { trace: relocateValue(harness.tracers().take(workspace), inOneSession) }),
  };
  const isLate = run.durationMs > timeoutMs || (run.timedOut && timeoutMs <= harness.limitMs);
  if (!isLate) {
    // Our own limit is not the host's, so what a time-out would mean to the host doesn't apply.
    const reply: Reply = run.timedOut ? { outcome: "allow", faults: [] } : host.readReply(hook, run);
    // Nor is it the hook's fault if a reply that we cut short can't be read.
    return { run, ...calls, reply: run.truncated ? { ...reply, faults: [] } : reply };
  }
  const reply = host.readReply(hook, { ...run, exitCode: null, timedOut: true });
  return { run, ...calls, reply, late: run.timedOut ? {} : { reply: host.readReply(hook, run) } };
}

/** Making the folder takes a process, which only a hook that names its variable is worth. */
function mentionsData({ hook, reading }: LaunchRequest, { env, dataFolder }: Launch): boolean {
  const texts = [hook.command, ...reading.sources.map(({ text }) => text)];
  return Object.keys(env).some((name) => env[name] === dataFolder && texts.some((text) => text.includes(name)));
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
  const { transcript } = host.keys(request.hook.event);
  if (!mayRead(reading, transcript) && !reading.fields.some((field) => field.endsWith(transcript)))
    return { ...session, transcriptPath: host.transcriptFile(session) };

  const messageField = host.events.find(({ name }) => name === call.event)?.messageField ?? "";
  const turn = {
    prompt: call.prompt ?? request.prompt ?? TRANSCRIPT_PROMPT,
    calls: [...history],
    message: String(call.fields?.[messageField] ?? "Done."),
  };
  // It lies outside the workspace, which so stays untouched. A hook that searches the raw event still meets the host's own words.
  const transcriptPath = host.transcriptFile({
    ...session,
    home: join(harness.isolation.shelf, randomUUID()),
    env: {},
  });
  const writer = hostNamed(request.transcriptOf ?? host.name);
  mkdirSync(dirname(transcriptPath), { recursive: true });
  writeFileSync(transcriptPath, writer.transcript(relocateValue(turn, workspace.inward), session));
  return { ...session, transcriptPath };
}

/** Whether a file is there, and is not executable. */
function isPlainFile(path: string): boolean {
  const content = readFile(path);
  return content.status === "read" && !content.executable;
}

/** Only Linux tells pipes from sockets. */
function throughPipes(command: Command, platform: NodeJS.Platform): Command {
  const args = ["-c", THROUGH_PIPES, "sh", command.program, ...command.args];
  return platform === "linux" ? { ...command, program: "/bin/sh", args } : command;
}

function defined(env: Environment): Record<string, string> {
  return Object.fromEntries(Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined));
}
