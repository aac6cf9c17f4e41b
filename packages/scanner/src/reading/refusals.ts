import type { Hook, Host, Reply } from "@canarygate/hosts";
import {
  atomsOf,
  type Branch,
  type Condition,
  type Exit,
  encloses,
  type Facts,
  HOLE,
  type Moment,
  type Output,
  type Site,
  type TextAtom,
} from "@canarygate/scripts";
import { fillHoles, isRefusalReply, joinPieces } from "./replies.ts";
import { objects, refuses, reportsMishap } from "./wording.ts";

/** One way in which a hook sets out to refuse, with what the host would make of it. */
export interface Refusal extends Moment {
  site: Site;
  exit?: Exit;
  json?: TextAtom;
  /** The words that go with it. */
  message: string;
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
  described: "gate" | "advisory" | undefined;
}

export function findRefusals(judge: Judge): Refusal[] {
  const { facts } = judge;
  const replies = facts.outputs.flatMap((output) => jsonRefusals(judge, output));
  const exits = facts.exits.flatMap((exit) => exitRefusal(judge, exit, replies) ?? []);
  return [...replies, ...exits].sort((a, b) => a.order - b.order);
}

/** Whether every construct is modelled, and every way in which the hook can block is one of its deliberate refusals. */
export function isModelled({ facts, hook, host }: Omit<Judge, "described">, refusals: readonly Refusal[]): boolean {
  const blocks = (exitCode: number) =>
    host.readReply({ ...hook, background: false }, { exitCode, stdout: "", stderr: "x", timedOut: false }).outcome !==
    "allow";
  const deliberate = new Set(refusals.filter(({ incidental }) => !incidental).map(({ exit }) => exit));
  // A check ends with whatever status it likes. Where exit 1 blocks, so does any command that fails.
  const mayBlock = (exit: Exit) =>
    exit.code === undefined || exit.check || (exit.code !== 0 && blocks(exit.code) && !deliberate.has(exit));
  return (
    facts.complete &&
    facts.unmodelled.length === 0 &&
    !blocks(1) &&
    !facts.exits.some((exit) => exit.reaches && mayBlock(exit)) &&
    !refusals.some(({ works, incidental }) => works && incidental)
  );
}

/** Whether a branch is taken because of something in the event. */
export function dependsOnInput(start: Branch): boolean {
  const mentions = (condition: Condition, depth: number): boolean => {
    if (condition.kind === "test")
      return condition.test.relation !== "present" && atomsOf(condition.test.subject, "input").length > 0;
    return "of" in condition && depth < 6 && [condition.of].flat().some((inner) => mentions(inner, depth + 1));
  };
  for (let branch: Branch | undefined = start; branch; branch = branch.parent)
    if (mentions(branch.condition, 0)) return true;
  return false;
}

function readReply({ host, hook }: Judge, exitCode: number, stdout: string, stderr: string): Reply {
  // A hook that isn't waited for has a fault of its own, which must not hide the others.
  return host.readReply({ ...hook, background: false }, { exitCode, stdout, stderr, timedOut: false });
}

const firstText = (output: Output) => output.texts[0]?.text ?? "";
const isKnown = (output: Output) => firstText(output).replaceAll(HOLE, "").trim() !== "";

/** What is certain to have been printed on the way to a moment. */
function printedBefore({ facts }: Judge, moment: Moment, stream: Output["stream"]): Output[] {
  return facts.outputs.filter(
    (output) => output.stream === stream && output.order < moment.order && encloses(output.branch, moment.branch),
  );
}

function jsonRefusals(judge: Judge, output: Output): Refusal[] {
  const { facts } = judge;
  if (output.stream !== "stdout" && output.stream !== "stderr") return [];
  const exit = facts.exits.find(
    (each) => each.reaches && !each.program && each.order > output.order && each.branch === output.branch,
  );
  const before = printedBefore(judge, output, output.stream).filter(isKnown);
  const after = facts.outputs.filter(
    (other) =>
      other.stream === output.stream &&
      other.branch === output.branch &&
      other.order > output.order &&
      other.order < (exit?.order ?? Infinity) &&
      isKnown(other),
  );
  return output.texts.flatMap((json): Refusal[] => {
    const text = joinPieces([...before.map(firstText), json.text, ...after.map(firstText)]);
    const isSpeltOut = isRefusalReply(`{${json.text}`) && isRefusalReply(text);
    if (!isSpeltOut && !text.startsWith("{")) return [];
    const printed = fillHoles(text, judge.hook.event);
    const [stdout, stderr] =
      output.stream === "stdout" ? [printed, mayHaveWritten(judge, exit ?? output)] : ["", printed];
    const reply = readReply(judge, exit?.code ?? 0, stdout, stderr);
    // A host may refuse on a reply with no word of refusal in it, such as context at a stop.
    if (!isSpeltOut && (exit?.code || reply.outcome === "allow" || reply.faults.length > 0)) return [];
    const { branch, order } = output;
    return [
      {
        branch,
        order,
        site: json.site ?? output.site,
        json,
        message: json.text,
        reply,
        incidental: branch.handlesError,
        works: reply.outcome !== "allow",
      },
    ];
  });
}

/** Anything that may be on stderr by then. Erring this way keeps a working refusal from being called silent. */
function mayHaveWritten({ facts }: Judge, moment: Moment): string {
  const written = facts.outputs.filter(
    ({ stream, branch, order }) =>
      stream === "stderr" &&
      (encloses(moment.branch, branch) || (order < moment.order && !endsIn(facts, branch, moment))),
  );
  return written.length > 0 ? "x" : "";
}

function endsIn(facts: Facts, branch: Branch, moment: Moment): boolean {
  return (
    !encloses(branch, moment.branch) &&
    facts.exits.some((exit) => exit.branch === branch && exit.reaches && !exit.program)
  );
}

function exitRefusal(judge: Judge, exit: Exit, replies: readonly Refusal[]): Refusal | undefined {
  const { facts, described } = judge;
  const { code, branch, order, site, program } = exit;
  if (!code || (program && !exit.check) || (exit.unplaced && code !== 2)) return undefined;
  if (replies.some((reply) => reply.branch === branch && reply.order < order && code !== 2)) return undefined;

  const said = facts.outputs.filter(
    (output) =>
      output.order < order &&
      output.stream !== "elsewhere" &&
      !output.program &&
      (output.branch === branch || output.branch.parent === branch),
  );
  const message = said
    .slice(-8)
    .flatMap(({ texts }) => texts.map(({ text }) => text))
    .join("\n");
  const stdout = printedBefore(judge, exit, "stdout").filter((output) => isKnown(output) || output.branch === branch);
  const reply = readReply(
    judge,
    code,
    fillHoles(stdout.map(firstText).join("\n"), judge.hook.event),
    program ? "x" : mayHaveWritten(judge, exit),
  );
  const works = exit.reaches && reply.outcome !== "allow";
  const lines = message.split("\n");
  const saysSo = lines.some(refuses);
  const incidental = !saysSo && (branch.handlesError || (lines.some(reportsMishap) && !dependsOnInput(branch)));

  const isMeant = program
    ? exit.reaches && (described === "gate" || works)
    : code === 2 ||
      (works && message !== "" && (saysSo || !/\b(error|failed)\b/i.test(message))) ||
      meansFailure(exit, described, saysSo, lines);
  return isMeant ? { branch, order, site, exit, message, reply, incidental, works } : undefined;
}

/** An exit 1 is a refusal only if something says so. */
function meansFailure(exit: Exit, described: Judge["described"], saysSo: boolean, lines: readonly string[]): boolean {
  if (
    exit.branch.handlesError ||
    described === "advisory" ||
    (!exit.reaches && (exit.returned || exit.loss?.cause === "tested"))
  )
    return false;
  if (saysSo) return true;
  if (!exit.reaches || lines.some(reportsMishap) || exit.branch.parent === undefined) return false;
  return described === "gate"
    ? lines.join("") !== "" || dependsOnInput(exit.branch)
    : dependsOnInput(exit.branch) && lines.some(objects) && !/warn/i.test(lines.join(" "));
}
