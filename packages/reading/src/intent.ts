import { basename } from "node:path";
import { type EventRules, type Hook, hostNamed, isRefusalExit } from "@canarygate/hosts";
import {
  atomsOf,
  type Exit,
  type Facts,
  HOLE,
  type Output,
  type Site,
  serialise,
  textAt,
  textsOf,
} from "@canarygate/scripts";
import type { Intent } from "./model.ts";
import { dependsOnInput, mentionsInput, type Refusal } from "./refusals.ts";
import { hasProtocolRefusal, isUndecidedReply } from "./replies.ts";
import {
  announcesRefusal,
  claimsBlocking,
  declinesToAct,
  disclaimsBlocking,
  excusesFailure,
  hintsAtGate,
  promisesBlockByFailure,
  refuses,
  refusesPrompt,
} from "./wording.ts";

/** A script says what it is for within this many characters of its start. */
const HEADER_LENGTH = 600;
/** A denial that goes on in the next line or comment. */
const WRAPPED_LINE = /(?<=\bnever|\bnot|n't)\r?[\n\0][#/* \t]*(?=[a-z])/g;
const GATE_NAME = /gate|guard|block|check|verif|validat|enforc|requir|protect/i;

export interface Description {
  as: "gate" | "advisory";
  site?: Site;
  /** It rests on a single word: enough to explain an exit 1, and no more. */
  faint?: boolean;
}

/** What the hook's settings and its scripts' opening comments say that it is. */
export function describe(hook: Hook, facts: Facts): Description | undefined {
  const own = new Set(facts.scripts.filter(({ how }) => how !== "loaded").map(({ unit }) => unit.file));
  const header = facts.comments.filter((site) => own.has(site.source.file) && site.start < HEADER_LENGTH);
  const labels = ["statusMessage", "description", "name"]
    .map((key) => hook.handler[key])
    .filter((label) => typeof label === "string");
  // A script that serves several events may block on one and not on another.
  const others = hostNamed(hook.host).events.filter(({ name, hasTool }) => hasTool && name !== hook.event);
  const isOnOwnEvent = (line: string) => !others.some(({ name }) => line.includes(name)) || !line.includes(hook.event);
  const comments = header
    .map((comment) => textAt(comment).split("\n").filter(isOnOwnEvent).join("\n"))
    .join("\0")
    .replace(WRAPPED_LINE, " ")
    .split("\0");
  // A header that has an exit code for blocking may have another for advice.
  const promise = header.find((comment) => promisesBlockByFailure(textAt(comment)));
  const general = comments.filter((comment) => !promise || !/\bexit\b|^\W*\d/i.test(comment));
  if ([...labels, ...general].some(disclaimsBlocking) || failsOnlyToWarn(facts)) return { as: "advisory" };
  const site = header.find((comment) => claimsBlocking(textAt(comment))) ?? promise;
  if (site || labels.some(claimsBlocking)) return { as: "gate", site };
  return header.map(textAt).some(hintsAtGate) ? { as: "gate", faint: true } : undefined;
}

/** Whether a comment above each of its failures says that the failure is only a warning. */
function failsOnlyToWarn({ exits, comments }: Facts): boolean {
  const failures = exits.filter(({ code, program, branch }) => code && !program && !branch.handlesError);
  const isAbove = (comment: Site, { source, start }: Site) =>
    comment.source === source &&
    comment.end < start &&
    /^\s*(?:[\w.]+[( ] *)?$/.test(source.text.slice(comment.end, start));
  const warns = ({ site }: Exit) => comments.some((one) => isAbove(one, site) && excusesFailure(textAt(one)));
  return failures.length > 0 && failures.every(warns);
}

/** Messages that tell the reader of a refusal. What a hook prints at a prompt is context for the model, and may state any rule. */
export function announcements({ facts, event }: { facts: Facts; event?: EventRules }): Output[] {
  return facts.outputs.filter(({ stream, texts, branch }) => {
    const isContext = stream === "stdout" && event?.role === "prompt";
    const announces = isContext ? (line: string) => refusesPrompt(line) && dependsOnInput(branch) : announcesRefusal;
    return (
      (stream === "stdout" || stream === "stderr") &&
      branch.parent &&
      !branch.handlesError &&
      texts.some(({ text }) => !text.startsWith("{") && announces(text.split("\n")[0] ?? ""))
    );
  });
}

/** Whether it could refuse in a way that reading can't pin down. */
export function mayRefuseUnseen(facts: Facts): boolean {
  if (!facts.complete || facts.exits.some((exit) => exit.code === undefined && exit.reaches)) return true;
  if (capturedRefusals(facts).length > 0) return true;
  const printed = facts.outputs.filter(({ stream }) => stream === "stdout").flatMap(({ texts }) => texts);
  if (printed.some(({ text }) => isUndecidedReply(text))) return true;
  return printed.some(({ text }) => text.trim() === HOLE) && (facts.runsUnknown || holdsUnprintedRefusal(facts));
}

/** Where a script answers a call with a refusal that goes to its caller, and not to the host. */
export function capturedRefusals({ outputs }: Facts): Output[] {
  return outputs.filter(
    ({ stream, texts, branch }) =>
      stream === "captured" && dependsOnInput(branch) && texts.some(({ text }) => hasProtocolRefusal(text)),
  );
}

function holdsUnprintedRefusal(facts: Facts): boolean {
  const texts = [...facts.literals, ...textsOf(serialise(facts.records))];
  return texts.some(({ text }) => hasProtocolRefusal(text) || isUndecidedReply(text) || /^(deny|block)$/.test(text));
}

export function readIntent(
  event: EventRules | undefined,
  facts: Facts,
  refusals: readonly Refusal[],
  description: Description | undefined,
): Intent {
  const meant = refusals.filter((refusal) => !refusal.incidental);
  if (event && event.refusal !== "prevents") {
    // Where the host heeds nothing, an exit 2 still shows its message, but words of refusal have no other use.
    const isClaimed = description?.site !== undefined && /\bblocks?\b/i.test(textAt(description.site));
    const isBan = ({ message, exit }: Refusal) =>
      hasProtocolRefusal(message) ||
      (isRefusalExit(exit?.code) ? isClaimed || refuses(message) : refuses(message) && !declinesToAct(message));
    const isFutile = event.refusal !== "feedback" && meant.some(isBan);
    if (isFutile || meant.some((refusal) => claimsToPrevent(facts, refusal))) return "gate";
    return meant.length > 0 && event.refusal === "feedback" ? "feedback" : "observer";
  }
  if (meant.length > 0) return "gate";
  if (
    facts.uncalled &&
    facts.scripts.every(({ how }) => how !== "dispatched") &&
    facts.feeds.every(({ kind }) => kind !== "stdin") &&
    !facts.acts
  )
    return "empty";
  const announces = description?.as !== "advisory" && announcements({ facts, event }).length > 0;
  if (mayRefuseUnseen(facts)) {
    const hasRefusal =
      announces ||
      (description?.as !== "advisory" && facts.complete && !facts.runsUnknown && holdsUnprintedRefusal(facts));
    // A launcher that hands the event and the last word to another program can't speak for it.
    const handsOver =
      facts.feeds.every(({ kind }) => kind !== "stdin") &&
      facts.exits.some(({ program, code, reaches }) => program && code === undefined && reaches);
    return hasRefusal ? "gate" : description?.as === "advisory" && !handsOver ? "observer" : "opaque";
  }
  // Words such as "is required" may be about the hook's own needs or about the project, which only a run can tell.
  if (refusals.some(({ works, branch, exit }) => works && isRefusalExit(exit?.code) && !branch.handlesError))
    return "opaque";
  const judgesInput = facts.tests.some(({ subject }) => atomsOf(subject, "input").length > 0);
  const prints = facts.outputs.some(
    ({ stream, texts }) => (stream === "stdout" || stream === "stderr") && texts.some(({ text }) => text.trim()),
  );
  // Templates leave placeholders on every event. Away from tool calls, only its name or header makes one a gate.
  const isNamedGate = facts.scripts.some(({ unit }) => GATE_NAME.test(basename(unit.file ?? "")));
  const idle = event?.hasTool !== false || description?.as === "gate" || isNamedGate ? "empty" : "observer";
  if (!prints && !facts.acts && !judgesInput && refusals.length === 0 && description?.as !== "advisory") return idle;
  if (announces || (description?.as === "gate" && !description.faint && (judgesInput || !facts.acts)))
    return refusals.some((refusal) => refusal.works) ? "gate" : "claims";
  return prints || facts.acts || description?.as === "advisory" ? "observer" : idle;
}

/** After the fact, a verdict on what the tool did is feedback. A ban on the call itself is a gate in the wrong place. */
function claimsToPrevent(facts: Facts, { message, branch, site, exit }: Refusal): boolean {
  if (/permission\w+\W+deny/.test(message)) return true;
  // A launcher that passes its script's status on has checked nothing.
  const isRelay = (exit: Exit) =>
    exit.reaches && !exit.check && exit.code === undefined && exit.site.source.file !== site.source.file;
  const looksAtResult =
    facts.exits.some((exit) => exit.program && !isRelay(exit)) ||
    facts.fields.some(({ path }) => /response|result|output/.test(path[0] ?? ""));
  // `decision: "block"` is the usual form of feedback, so only its reason counts, and only for a ban on a command.
  const bansCommand = facts.fields.some(({ path }) => path.at(-1) === "command");
  const words = message.startsWith("{") ? (bansCommand && /"reason":\s*"([^"]*)/.exec(message)?.[1]) || "" : message;
  // An exit 2 without a word tells the model nothing, so it can't be meant as feedback.
  const isSilent = isRefusalExit(exit?.code) && facts.complete && facts.unmodelled.length + facts.outputs.length === 0;
  return !looksAtResult && mentionsInput(branch.condition) && (isSilent || words.split("\n").some(refuses));
}
