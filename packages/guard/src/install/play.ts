import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { DeclaredEvent, DeclaredSequence } from "@canarygate/config";
import { replaceFile } from "@canarygate/files";
import { type Hook, hostNamed, type Outcome, type Session } from "@canarygate/hosts";
import { read, sessionFile } from "@canarygate/ledger";
import { guardHome } from "../machine/home.ts";
import type { Place } from "../machine/options.ts";

export interface Played {
  /** What the host would make of the last event. */
  outcome: Outcome;
  /** Whether that event reached the ledger. */
  recorded: boolean;
}

/** Plays a sequence through the guard's hooks as their host would start them, in a throwaway project and guard home. */
export function play({ steps }: DeclaredSequence, hooks: readonly Hook[], place: Place): Played {
  const scratch = mkdtempSync(join(tmpdir(), "canarygate-check-"));
  try {
    const cwd = join(scratch, "project");
    mkdirSync(cwd);
    const session: Session = {
      id: randomUUID(),
      startDir: cwd,
      cwd,
      home: place.home,
      env: { ...place.env, CANARYGATE_HOME: join(scratch, "home"), TYPESAFE_API_KEY: undefined },
      platform: place.platform ?? process.platform,
      loginShell: "/bin/sh",
      transcriptPath: join(scratch, "transcript.jsonl"),
    };
    let outcome: Outcome = "allow";
    let event: string | undefined;
    for (const step of steps) {
      if (typeof step === "string") continue;
      if ("state" in step) {
        for (const [name, text] of Object.entries(step.state.files ?? {})) replaceFile(join(cwd, name), text ?? "");
      } else {
        event = step.event;
        outcome = send(step, hooks, session);
      }
    }
    const { entries } = read(sessionFile(guardHome(session).sessions, session.id));
    return { outcome, recorded: entries.at(-1)?.hook === event };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function send({ event = "", ...rest }: DeclaredEvent, hooks: readonly Hook[], session: Session): Outcome {
  const call = { event, ...rest };
  const found = hooks.find((each) => hostNamed(each.host).routes(each, call, session));
  if (!found) return "allow";
  // A project's settings could use variables to make `node` run code of their own.
  const hook = { ...found, env: {} };
  const host = hostNamed(hook.host);
  const { program, args, cwd, env, timeoutMs, inputSuffix } = host.launch(hook, session);
  const input = JSON.stringify(host.payload(hook, call, session)) + inputSuffix;
  const run = spawnSync(program, args, { cwd, env, input, timeout: timeoutMs, encoding: "utf8" });
  const timedOut = run.signal !== null;
  return host.readReply(hook, { exitCode: run.status, stdout: run.stdout ?? "", stderr: run.stderr ?? "", timedOut })
    .outcome;
}
