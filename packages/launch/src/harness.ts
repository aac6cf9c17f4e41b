import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { basename } from "node:path";
import type { PendingFile } from "@canarygate/config";
import { type Host, hostNamed, type Session } from "@canarygate/hosts";
import type { Isolation, IsolationReport, Site } from "@canarygate/sandbox";
import {
  chooseIsolation,
  IsolationError,
  installStandIns,
  installTracers,
  type StandIns,
  type Tracers,
} from "@canarygate/sandbox";
import type { Inspection, Reading, ScannedHook } from "@canarygate/scanner";
import { AuditError } from "./audit-error.ts";
import { askConsent, isTrusted, type WhyWithheld } from "./consent.ts";
import type { LaunchOptions } from "./options.ts";

const DEFAULT_LAUNCH_LIMIT_MS = 10_000;
/** The session in traces, and in every state or sequence that has to name one. */
export const SESSION_ID = "ca9a4b7e-0000-4000-8000-000000000000";
export const NO_ISOLATION: IsolationReport = { kind: "none", detail: "no hook was run" };

/** What all the launches of one run share. */
export interface Harness {
  site: Site;
  startDir: string;
  isolation: Isolation;
  standIns: StandIns;
  /** They are installed when the first launch is traced. */
  tracers(): Tracers;
  /** The longest that one launch may take. */
  limitMs: number;
  /** Whether a hook that isn't meant to block may be run. */
  runsObservers: boolean;
  seeksFeedback: boolean;
  whyWithheld: WhyWithheld;
  /** Edits that aren't saved, which every workspace gets. */
  pending: Readonly<Record<string, PendingFile>>;
}

/** Sets up isolation for these hooks, lends it to `use`, and takes it down again whatever happens. */
export async function withHarness<Result>(
  inspection: Inspection,
  hooks: readonly ScannedHook[],
  options: LaunchOptions & { needs?: Partial<Pick<Site, "files" | "programs" | "loopback" | "trusted">> },
  use: (harness: Harness) => Promise<Result>,
): Promise<Result> {
  const usual = siteOf(inspection, hooks, options);
  const untrusted = hooks.map(({ hook }) => hook).filter((hook) => !isTrusted(hook, inspection, options));
  const site = {
    ...usual,
    trusted: untrusted.length === 0,
    ...options.needs,
    files: [...usual.files, ...(options.needs?.files ?? [])],
  };
  const isolation = await chooseIsolation(site, options.isolation).catch((error) => {
    throw error instanceof IsolationError ? new AuditError(error.message) : error;
  });
  try {
    const whyWithheld = await askConsent(untrusted, isolation, site.project, options);
    let tracers: Tracers | undefined;
    return await use({
      site,
      startDir: inspection.startDir,
      isolation:
        hooks.length > 0 && hooks.every(({ hook }) => whyWithheld(hook))
          ? { ...isolation, report: NO_ISOLATION }
          : isolation,
      whyWithheld,
      standIns: installStandIns(isolation, site.env),
      tracers: () => (tracers ??= installTracers(isolation, site)),
      limitMs: options.timeoutMs ?? DEFAULT_LAUNCH_LIMIT_MS,
      runsObservers: isolation.confines || options.observers === true,
      seeksFeedback: options.feedback === true,
      pending: options.pending ?? {},
    });
  } finally {
    await isolation.dispose();
  }
}

function siteOf(inspection: Inspection, hooks: readonly ScannedHook[], options: LaunchOptions): Site {
  const readings = hooks.map(({ reading }) => reading);
  const files = [
    ...inspection.files.map(({ file }) => file),
    ...readings.flatMap(({ sources, watchedFiles }) => [...sources.flatMap(({ file }) => file ?? []), ...watchedFiles]),
  ];
  const launched = readings.flatMap(({ commands }) =>
    commands.flatMap((words) => words.slice(0, 3).map((word) => basename(word))),
  );
  return {
    project: inspection.projectRoot,
    home: options.home,
    env: options.env,
    platform: options.platform ?? process.platform,
    files: [...new Set(files)],
    packages: [
      ...new Set([
        ...readings.flatMap(({ packages }) => packages),
        ...launched.filter((word) => SCRIPT_RUNNERS.has(word)),
      ]),
    ],
    commands: [...new Set([...ALWAYS_USED, ...launched, ...readings.flatMap(wordsInFirstLines)])],
    signal: options.signal,
  };
}

/** A launcher or another program may start these, where reading doesn't see it. */
const ALWAYS_USED = ["node", "python3", "python", "bun", "uv", "jq", "git"];
const wordsInFirstLines = ({ sources }: Reading) =>
  sources.flatMap(({ text }) => /^#!.*/.exec(text)?.[0].match(/[\w.-]+/g) ?? []);

const SCRIPT_RUNNERS = new Set(["tsx", "ts-node", "jiti", "zx", "esno"]);

/** An agent's session in the real project, for questions that start no process. */
export function sessionAt(place: {
  startDir: string;
  home: string;
  env: Session["env"];
  platform?: NodeJS.Platform;
}): Session {
  return {
    id: randomUUID(),
    startDir: place.startDir,
    cwd: place.startDir,
    home: place.home,
    env: place.env,
    platform: place.platform ?? process.platform,
    loginShell: loginShell(),
    transcriptPath: "",
  };
}

export function hostOf({ hook }: Pick<ScannedHook, "hook">): Host {
  return hostNamed(hook.host);
}

let accountShell: string | undefined;

function loginShell(): string {
  try {
    accountShell ??= userInfo().shell ?? undefined;
  } catch {
    // A container's user may have no account.
  }
  return accountShell ?? "/bin/sh";
}
