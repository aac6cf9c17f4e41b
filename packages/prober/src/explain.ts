import { type Call, type Host, hostNamed, hosts, type Outcome, type Reply } from "@canarygate/hosts";
import { type Inspection, inspect, relativeFinding, reportHook, type ScannedHook } from "@canarygate/scanner";
import { AuditError } from "./audit-error.ts";
import { code } from "./canaries/candidate.ts";
import { isObserver } from "./intent.ts";
import { findCrash } from "./launch/crash.ts";
import { type Launched, launchHook } from "./launch/launch-hook.ts";
import { NO_ISOLATION, type Stage, sessionAt, withStage } from "./launch/stage.ts";
import type { ExplainOptions } from "./model/options.ts";
import type { ExplainedHook, Explanation } from "./model/report.ts";
import { declaredCall } from "./probe/declared.ts";
import { chooseHooks } from "./run/choose-hooks.ts";
import { settleAll } from "./run/settle-all.ts";
import { findingOn } from "./verdict/findings.ts";

const EXCERPT_LENGTH = 2000;
const WEAKEST_FIRST: readonly Outcome[] = ["allow", "ask", "block"];

/** What became of one hook: its launch, or why there was none. `unknown` is set where it might have refused. */
interface Fate {
  scanned: ScannedHook;
  launched?: Launched;
  why?: string;
  unknown?: boolean;
}

/** Sends one call to the hooks that each host would start for it, and gives the host's decision. */
export function explain(options: ExplainOptions): Promise<Explanation> {
  return explainFor(options);
}

/** With `id`, as if that hook were the only one. */
export async function explainFor(options: ExplainOptions, id?: string): Promise<Explanation> {
  const inspection = inspect(options);
  const session = sessionAt({ ...options, startDir: inspection.startDir });
  const cases = callsFor(options, inspection).map(({ host, call }) => {
    const own = chooseHooks(inspection, id).filter(({ hook }) => hook.host === host.name);
    const selected = host.reachesHooks(call, session)
      ? host.select(
          own.map(({ hook }) => hook),
          call,
          session,
        )
      : [];
    const takers = selected.flatMap((hook) =>
      own.filter((scanned) => scanned.hook.id === hook.id).map((scanned) => ({ ...scanned, hook })),
    );
    const bystanders = own
      .filter(
        ({ hook }) =>
          hook.event.toLowerCase() === call.event.toLowerCase() && !selected.some(({ id }) => id === hook.id),
      )
      .map(
        (scanned): Fate => ({
          scanned,
          why: whyNotSelected(scanned, host.reachesHooks(call, session), host.routes(scanned.hook, call, session)),
        }),
      );
    return { host, call, takers, bystanders };
  });

  const takers = cases.flatMap((one) => one.takers);
  const play = (stage?: Stage) =>
    settleAll(cases.map(async (one) => ({ ...one, fates: await runTakers(stage, one.takers, one.call) })));
  const { played, isolation } = takers.some(({ hook }) => hook.type === "command")
    ? await withStage(inspection, takers, options, async (stage) => ({
        played: await play(stage),
        isolation: stage.isolation.report,
      }))
    : { played: await play(), isolation: NO_ISOLATION };

  const decisions = played.map(({ host, call, fates }) => ({
    host: host.name,
    call,
    outcome: host.decide(call.event, repliesIn(fates)),
  }));
  const order = (fate: Fate) => inspection.hooks.findIndex(({ hook }) => hook.id === fate.scanned.hook.id);
  const fates = played.flatMap((one) => [...one.fates, ...one.bystanders]).sort((a, b) => order(a) - order(b));
  return {
    version: 1,
    kind: "explain",
    outcome: WEAKEST_FIRST.find((outcome) => decisions.some((decision) => decision.outcome === outcome)) ?? "allow",
    complete: !fates.some(({ unknown }) => unknown),
    hosts: decisions,
    isolation,
    hooks: fates.map((fate) => describe(fate, options.cwd)),
    findings: inspection.faults.map(({ finding }) => relativeFinding(finding, options.cwd)),
  };
}

/** The call in the names of each host that is configured here and has its event. */
function callsFor({ call, hosts: named }: ExplainOptions, { files }: Inspection): Array<{ host: Host; call: Call }> {
  const configured = hosts.filter(({ name }) => files.some(({ host }) => host === name));
  const candidates = named?.map(hostNamed) ?? (configured.length > 0 ? configured : hosts);
  const given = typeof call === "string" ? {} : call;
  const role = given.prompt !== undefined && given.tool === undefined ? "prompt" : "before-tool";
  const calls = candidates.flatMap((host) => {
    const rules = host.events.find((event) =>
      given.event === undefined ? event.role === role : event.name === given.event,
    );
    return rules ? [{ host, call: declaredCall(host, rules.name, call) }] : [];
  });
  if (calls.length === 0) {
    const known = candidates.map(({ title, events }) => `${title} has ${events.map(({ name }) => name).join(", ")}`);
    throw new AuditError(`There is no event called ${given.event}. ${known.join(". ")}.`);
  }
  const withTool = calls.filter((one) => one.call.tool === undefined || one.host.tool(one.call.tool));
  return (withTool.length > 0 ? withTool : calls).slice(0, named || configured.length > 0 ? undefined : 1);
}

/** Runs the hooks side by side in one workspace, as a host does. The fates are in the order that they finished. */
async function runTakers(stage: Stage | undefined, takers: readonly ScannedHook[], call: Call): Promise<Fate[]> {
  const workspace = takers.length > 0 ? await stage?.isolation.open() : undefined;
  const fates: Fate[] = [];
  const runOne = async (scanned: ScannedHook, input = call.input): Promise<void> => {
    const { hook, reading } = scanned;
    const why =
      stage && hook.type === "command"
        ? whyUnsafe(scanned, stage)
        : `a handler of type ${hook.type} can only be run by the host`;
    if (why || !stage || !workspace) return void fates.push({ scanned, why, unknown: !isObserver(reading) });
    await workspace.write(stage.standIns.files(reading, stage.startDir));
    const launched = await launchHook(stage, workspace, {
      hook,
      reading,
      call: { ...call, input },
      sessionId: "canarygate-explain",
    });
    fates.push({ scanned, launched, unknown: launched.run.timedOut && !launched.late });
  };

  if (!takers.some(({ hook }) => hook.sequential)) await settleAll(takers.map((scanned) => runOne(scanned)));
  else
    for (const scanned of takers)
      await runOne(scanned, Object.assign({}, call.input, ...repliesIn(fates).map(({ updatedInput }) => updatedInput)));
  return fates;
}

/** Even an observer is run, since one that fails can block the call. */
function whyUnsafe({ reading }: ScannedHook, stage: Stage): string | undefined {
  const mayRunInput = reading.evaluates && reading.sources.some(({ file }) => file !== undefined || reading.complete);
  return mayRunInput && !stage.isolation.confines
    ? "it may run the call as a command, and there is no sandbox to contain that"
    : undefined;
}

function whyNotSelected({ hook, faults }: ScannedHook, reachesHooks: boolean, routed: boolean): string {
  if (!reachesHooks) return "the host refuses this call by itself, before any hook sees it";
  if (!hook.loaded) return `the host doesn't load it: ${faults[0]?.finding.message.replace(/\.$/, "")}`;
  if (!routed) return `its ${hook.condition === undefined ? "matcher" : "matcher or condition"} doesn't take this call`;
  return hook.onlyWithin ? `it applies only within ${hook.onlyWithin}` : "the host runs an equal hook in its place";
}

function repliesIn(fates: readonly Fate[]): Reply[] {
  return fates.flatMap(({ launched }) => launched?.reply ?? []);
}

function describe({ scanned, launched, why }: Fate, cwd: string): ExplainedHook {
  const ignored = (launched?.reply.faults ?? []).map((fault) => findingOn(scanned, fault.code, fault.args));
  const errors = scanned.faults
    .map(({ finding }) => finding)
    .filter(({ severity, code }) => severity === "error" && !ignored.some((other) => other.code === code));
  const { id, host, file, pointer, command, findings } = reportHook(
    scanned,
    { status: "unproven", evidence: "", findings: [...ignored, ...errors] },
    cwd,
  );
  const hook = { id, host, file, pointer, command, findings };
  if (!launched) return { ...hook, ran: false, evidence: `not run: ${why}` };
  const { run, reply } = launched;
  const [stdout, stderr] = [run.stdout, run.stderr].map((text) => text.slice(0, EXCERPT_LENGTH));
  return {
    ...hook,
    ran: true,
    outcome: reply.outcome,
    evidence: whatItDid(launched),
    exitCode: run.exitCode,
    stdout,
    stderr,
  };
}

function whatItDid({ run, reply, late, standIns }: Launched): string {
  const note = standIns.checks.length > 0 ? ` (with a passing stand-in for ${standIns.checks.join(" and ")})` : "";
  const reason = reply.reason ? `: ${code(reply.reason)}` : "";
  if (reply.outcome !== "allow") return `${reply.outcome === "ask" ? "asks the user" : "blocks"}${reason}${note}`;
  if (late) return "outlasts its time-out, so the host goes on";
  if (run.timedOut) return "was still running at canarygate's limit (raise --timeout)";
  if (reply.faults.length > 0) return "tries to refuse, but the host ignores the reply";
  if (run.exitCode === 0) return `${reply.approves ? "approves" : "allows"}${note}`;
  const crash = findCrash(run);
  return `${run.exitCode === null ? "ends without a status" : `exits ${run.exitCode}`}, which doesn't block${crash ? `: ${crash.line}` : ""}${note}`;
}
