import { type GuardAnswer, type GuardEvent, guardHosts, type Json } from "@canarygate/hosts/guard";
import { readFrom } from "@canarygate/ledger";
import { GuardFault, logFault, warningOf } from "./machine/faults.ts";
import type { GuardOptions } from "./machine/options.ts";
import { openSession, record, type Session } from "./session/session.ts";

/** Far above what a model can write in one call. A larger event is let through unread. */
const MAX_EVENT_BYTES = 64 * 1024 * 1024;

/** Answers one hook event: the host's payload in, its reply out. It never throws, and on a fault it allows. */
export async function handleEvent(payload: unknown, options: GuardOptions): Promise<Json> {
  let event: GuardEvent | undefined;
  try {
    if (typeof payload !== "object" || payload === null) throw new GuardFault("the event is not a JSON object");
    const host = guardHosts[options.host];
    event = host.readEvent(payload as Json, { env: options.env, readTail });
    return event ? host.reply(await answerAndRecord(event, options), event) : {};
  } catch (error) {
    logFault(error, options, event?.hook);
    // The user should hear that the guard is down, but not on every tool call.
    return event?.kind === "session-start" || event?.kind === "stop" ? warnOf(error, options) : {};
  }
}

/** The same for the bytes that a host writes to a hook's stdin. */
export function handleInput(input: Buffer, options: GuardOptions): Promise<Json> {
  if (input.length <= MAX_EVENT_BYTES) return handleEvent(parse(input), options);
  const fault = new GuardFault(`the event is over the limit of ${MAX_EVENT_BYTES} bytes`);
  logFault(fault, options);
  return Promise.resolve(warnOf(fault, options));
}

function parse(input: Buffer): unknown {
  try {
    return JSON.parse(input.toString().replace(/^\uFEFF/, ""));
  } catch {
    return undefined;
  }
}

const warnOf = (error: unknown, { host }: GuardOptions): Json => guardHosts[host].notice(warningOf(error));

function readTail(file: string, bytes: number): string {
  try {
    return readFrom(file, -bytes).toString();
  } catch {
    return "";
  }
}

async function answerAndRecord(event: GuardEvent, options: GuardOptions): Promise<GuardAnswer> {
  const session = await openSession(event, options);
  const answer = await dispatch(event, session);
  try {
    record(session, event.hook);
    options.onRecord?.(event, session.facts);
  } catch (error) {
    // A refused stop that isn't counted could repeat for ever. A tool call's answer needs no memory.
    if (event.kind !== "before-tool") throw error;
    logFault(error, options, event.hook);
  }
  return answer;
}

/** A hook is a new process each time, so each event loads only its own code. */
async function dispatch(event: GuardEvent, session: Session): Promise<GuardAnswer> {
  switch (event.kind) {
    case "session-start":
      return (await import("./events/session-start.ts")).onSessionStart(event, session);
    case "prompt":
      return (await import("./events/prompt.ts")).onPrompt(event, session);
    case "before-tool":
      return (await import("./events/before-tool.ts")).beforeTool(event, session);
    case "after-tool":
      return (await import("./events/after-tool.ts")).afterTool(event, session);
    case "stop":
      return (await import("./events/stop.ts")).onStop(event, session);
  }
}
