import type { Hook, Host, Reply } from "@canarygate/hosts";
import { isRefusalExit } from "@canarygate/hosts";
import {
  atomsOf,
  type Branch,
  type Condition,
  type Exit,
  type Facts,
  HOLE,
  inherited,
  type Moment,
  type Output,
  type Site,
  type TextAtom,
} from "@canarygate/scripts";
import { fillHoles, isRefusalReply, joinPieces } from "./replies.ts";
import { Timeline } from "./timeline.ts";
import { hedges, opensAsWarning, refuses, reportsFailedJob, reportsOwnFault } from "./wording.ts";

/** One way in which a hook sets out to refuse, with what the host would make of it. */
export interface Refusal extends Moment {
  site: Site;
  exit?: Exit;
  json?: TextAtom;
  /** The words that go with it. */
  message: string;
  /** What is certain to be on stdout before it. */
  printed: Output[];
  reply: Reply;
  /** It deals with a fault of the hook's own, and shows no wish to refuse anything. */
  incidental: boolean;
  /** It gets to the host, and the host honours it. */
  works: boolean;
}

interface Judge {
  facts: Facts;
  hook: Hook;
  host: Host;
  /** The hook is described as a gate, or as one that only warns. */
  described?: "gate" | "advisory";
}

export function findRefusals(judge: Judge): Refusal[] {
  const { facts } = judge;
  const timeline = new Timeline(facts);
  const replies = facts.outputs.flatMap((output) => jsonRefusals(judge, timeline, output));
  const firstReplies = new Map(replies.toReversed().map(({ branch, order }) => [branch, order]));
  const unanswered = facts.exits.filter(
    ({ code, branch, order }) => isRefusalExit(code) || (firstReplies.get(branch) ?? order) >= order,
  );
  const exits = unanswered.flatMap((exit) => exitRefusal(judge, timeline, exit) ?? []);
  // A module that throws is most often checking its arguments. It judges only for a hook that has no other refusal and no other work.
  const own = exits.filter(({ exit }) => !exit || !isModuleError(facts, exit));
  const hasOwn = [...replies, ...own].some(({ incidental }) => !incidental);
  const judges = ({ branch }: Refusal) =>
    !hasOwn && (judge.described === "gate" || (mentionsInput(branch.condition) && !facts.acts));
  return [...replies, ...exits.filter((one) => own.includes(one) || judges(one))].sort((a, b) => a.order - b.order);
}

/** Whether every construct is modelled, and every way in which the hook can block is one of its deliberate refusals. */
export function isModelled(judge: Judge, refusals: readonly Refusal[]): boolean {
  const { complete, unmodelled, exits } = judge.facts;
  const blocks = (exitCode: number) => readReply(judge, exitCode, "", "x").outcome !== "allow";
  const deliberate = new Set(refusals.filter(({ incidental }) => !incidental).map(({ exit }) => exit));
  // A check ends with whatever status it likes. Where exit 1 blocks, so does any command that fails.
  const mayBlock = (exit: Exit) =>
    exit.code === undefined || exit.check || (exit.code !== 0 && !deliberate.has(exit) && blocks(exit.code));
  const blocksByChance =
    blocks(1) ||
    exits.some((exit) => exit.reaches && mayBlock(exit)) ||
    refusals.some(({ works, incidental }) => works && incidental);
  return complete && unmodelled.length === 0 && !blocksByChance;
}

/** Whether a condition compares something in the event. */
export function mentionsInput(condition: Condition, depth = 0): boolean {
  if (condition.kind === "test")
    return condition.test.relation !== "present" && atomsOf(condition.test.subject, "input").length > 0;
  return "of" in condition && depth < 6 && [condition.of].flat().some((inner) => mentionsInput(inner, depth + 1));
}

/** Whether a branch is taken because of something in the event. */
export const dependsOnInput: (branch: Branch) => boolean = inherited<boolean>(
  false,
  ({ condition }, outer) => outer || mentionsInput(condition),
);

function readReply({ host, hook }: Judge, exitCode: number, stdout: string, stderr: string): Reply {
  // A hook that isn't waited for has a fault of its own, which must not hide the others.
  return host.readReply({ ...hook, background: false }, { exitCode, stdout, stderr, timedOut: false });
}

const firstText = (output: Output) => output.texts[0]?.text ?? "";
const isKnown = (output: Output) => firstText(output).replaceAll(HOLE, "").trim() !== "";

function jsonRefusals(judge: Judge, timeline: Timeline, output: Output): Refusal[] {
  const { stream, branch, order } = output;
  if (stream !== "stdout" && stream !== "stderr") return [];
  const exit = timeline.endingOf(output);
  const printed = timeline.printedBefore(output, stream);
  const before = printed.filter(isKnown).map(firstText);
  const after = timeline.printedAfter(output, exit).filter(isKnown).map(firstText);
  return output.texts.flatMap((json): Refusal[] => {
    const text = joinPieces([...before, json.text, ...after]);
    const isSpeltOut = isRefusalReply(`{${json.text}`) && isRefusalReply(text);
    if (!isSpeltOut && !text.startsWith("{")) return [];
    const filled = fillHoles(text, judge.hook.event);
    const [stdout, stderr] =
      stream === "stdout" ? [filled, timeline.mayHaveWarned(exit ?? output) ? "x" : ""] : ["", filled];
    const reply = readReply(judge, exit?.code ?? 0, stdout, stderr);
    // A host may refuse on a reply with no word of refusal in it, such as context at a stop.
    if (!isSpeltOut && (exit?.code || reply.outcome === "allow" || reply.faults.length > 0)) return [];
    const isPermission = judge.host.events.some(({ name, role }) => name === judge.hook.event && role === "permission");
    if (isPermission && !isRefusalReply(text.replaceAll('"ask"', '""'))) return [];
    const outcome = { reply, incidental: branch.handlesError, works: reply.outcome !== "allow" };
    return [{ branch, order, site: json.site ?? output.site, json, message: json.text, printed, ...outcome }];
  });
}

function exitRefusal(judge: Judge, timeline: Timeline, exit: Exit): Refusal | undefined {
  const { described, hook } = judge;
  const { code, branch, order, site, program } = exit;
  if (!code || (program && !exit.check) || (exit.unplaced && !isRefusalExit(code))) return undefined;

  const message = timeline
    .saidWith(exit)
    .flatMap(({ texts }) => texts.map(({ text }) => text))
    .join("\n");
  const printed = timeline.printedBefore(exit, "stdout");
  const stdout = printed
    .filter((output) => isKnown(output) || output.branch === branch)
    .map(firstText)
    .join("\n");
  const reply = readReply(
    judge,
    code,
    fillHoles(stdout, hook.event),
    program || timeline.mayHaveWarned(exit) ? "x" : "",
  );
  const works = exit.reaches && reply.outcome !== "allow";
  const lines = message.split("\n");
  const saysSo = lines.some(refuses);
  const incidental = !saysSo && (branch.handlesError || (lines.some(reportsOwnFault) && !dependsOnInput(branch)));

  const isMeant = program
    ? exit.reaches && (described === "gate" || works)
    : isRefusalExit(code) ||
      (works && message !== "" && (saysSo || !/\b(error|failed)\b/i.test(message))) ||
      meansFailure(exit, described, lines);
  return isMeant ? { branch, order, site, exit, message, printed, reply, incidental, works } : undefined;
}

export function isModuleError({ scripts }: Facts, { thrown, site }: Exit): boolean {
  return thrown === true && scripts.some(({ how, unit }) => how === "loaded" && unit.file === site.source.file);
}

/** An exit 1 is a refusal if the hook says so, or if it tested the event and then chose to fail with a message. */
function meansFailure(
  { branch, reaches, returned, loss }: Exit,
  described: Judge["described"],
  lines: readonly string[],
): boolean {
  if (branch.handlesError || described === "advisory" || (!reaches && (returned || loss?.cause === "tested")))
    return false;
  if (lines.some(refuses)) return true;
  if (!reaches || lines.some(reportsOwnFault) || branch.parent === undefined) return false;
  if (opensAsWarning(lines.join("\n"))) return false;
  const speaks = lines.join("") !== "";
  return described === "gate"
    ? speaks || dependsOnInput(branch)
    : speaks && dependsOnInput(branch) && !lines.some(hedges) && !reportsFailedJob(lines.join("\n"));
}
