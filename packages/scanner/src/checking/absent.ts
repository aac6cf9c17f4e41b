import { distinct } from "@canarygate/files";
import { vocabulary } from "@canarygate/hosts";
import { type Subject, supposingAbsent } from "@canarygate/reading";
import { atomsOf, type Feed, type InputAtom, textAt } from "@canarygate/scripts";
import { distance } from "fastest-levenshtein";
import type { PayloadPart } from "../model/fault.ts";
import { neverRefuses } from "./flow.ts";
import { missingFrom, partNamed } from "./payload.ts";
import { type Analysis, type Found, type Nothing, once } from "./rule.ts";

const HOST = `(${vocabulary.variablePrefixes})_`;
const INPUT_NAMES = [...vocabulary.subjectFields.filter((name) => name !== "path"), ...vocabulary.keys.input].join("|");
const EVENT_VARIABLE = new RegExp(
  `^(${HOST}(?!.*(CONFIG|ENV_FILE|LOG|PLUGIN|API|BASE|HOME|SKIP|ALLOW|DISABLE|BIN|EXEC))|TOOL_|HOOK_(INPUT|DATA|EVENT|PAYLOAD|TOOL)|USER_PROMPT$|FILE_PATHS?$|COMMAND$|PROMPT$|ARGUMENTS$|(JSON_|USER_|STDIN_)?(INPUT|PAYLOAD)(_JSON|_DATA)?$|(file|${INPUT_NAMES})$)`,
);
/** A name such as `PLAN_FILE` says what the file is for, and the user's own launcher sets it. */
const OWN_FILE = new RegExp(
  `^${HOST}(?!.*(TOOL|INPUT|HOOK|ARG|PARAM|EDIT|WRIT|MODIFIED|CHANGED|TARGET|CURRENT)|(CODE_)?FILE_)(?!CODE_(FILE|PATH))\\w+_(FILE|PATH)S?$`,
);
/** A name such as `FROZEN_TOOL` picks a tool, and is no name for the one in the event. */
const OWN_TOOL = new RegExp(`^${HOST}(?!(HOOK|CODE|CURRENT|LAST|EVENT)_)\\w+_TOOL$`);
const PROJECT_VARIABLE = new RegExp(`^${HOST}(PROJECT_(DIR|ROOT)|WORKING_DIR|WORKSPACE)$`);
/** Named as if the host kept the git branch in it. */
export const BRANCH_VARIABLE: RegExp = new RegExp(`^${HOST}(GIT_|CURRENT_)?BRANCH$`);

/** What a variable that isn't set was meant to carry. Undefined for one of the user's own, such as a switch. */
export function partInVariable(name: string): PayloadPart | undefined {
  if (PROJECT_VARIABLE.test(name)) return "project";
  return EVENT_VARIABLE.test(name) && !OWN_FILE.test(name) && !OWN_TOOL.test(name) ? partNamed(name) : undefined;
}

/** Whether `/dev/stdin` and its kin fail to open. */
export function hasSockets({ launch, files }: Subject): boolean {
  return launch?.streams === "sockets" && files.platform === "linux";
}

function isEmpty(subject: Subject, { kind, name, empty }: Feed): boolean {
  if (kind === "variable") return BRANCH_VARIABLE.test(name) || ![undefined, "project"].includes(partInVariable(name));
  if (kind === "argument") return !readsEvent(subject);
  return empty !== undefined && (empty.cause !== "device" || hasSockets(subject));
}

export const readsEvent: Analysis<boolean> = once((subject) =>
  subject.facts.feeds.some((feed) => feed.kind === "stdin" && !isEmpty(subject, feed)),
);

/** A feed, with what follows from its being empty. */
interface EmptyFeed extends Feed {
  isThis(input: Pick<InputAtom, "feed">): boolean;
  /** Whether the hook can't refuse for want of it. */
  blinds(): boolean;
}

/** The check of a rule about the first use of each variable or argument, or about each read of stdin. */
export function eachFeed<Args>(
  kind: Feed["kind"],
  describe: (feed: EmptyFeed, subject: Subject, index: number) => Found<NoInfer<Args>> | Nothing,
): Analysis<Array<Found<Args> | Nothing>> {
  const keyOf = ({ name, site, empty }: Feed) => (kind === "stdin" ? `${empty?.site.start} ${site.start}` : name);
  return (subject) => {
    const feeds = subject.facts.feeds.filter((feed) => feed.kind === kind);
    const firstUses = distinct(feeds, keyOf).sort((a, b) => a.order - b.order);
    return firstUses.map((feed, index) => {
      const isThis: EmptyFeed["isThis"] = (input) =>
        kind === "stdin" ? input.feed === feed : input.feed.name === feed.name;
      const found = describe({ ...feed, isThis, blinds: () => isBlindedBy(subject, isThis) }, subject, index);
      return found && { at: feed.site, witness: found.certain && !readsEvent(subject) && "blindness", ...found };
    });
  };
}

/** A value that is parsed as JSON shows by its keys whether it is the event or the tool's input. */
export function jsonPart({ facts }: Subject, name: string): "payload" | "input" | undefined {
  const keys = facts.fields.filter(({ feed }) => feed.name === name).map(({ path }) => path[0] ?? "");
  if (keys.length === 0) return undefined;
  const { input, tool, event } = vocabulary.keys;
  return [...input, ...tool, ...event, "prompt"].some((key) => keys.includes(key)) ? "payload" : "input";
}

/**
 * A shell variable that holds part of the event, and that this unset one stands for. Its name differs by its case or by one
 * letter, or else it is never used and one name is short for the other.
 */
export function meantVariable({ facts }: Subject, { name, site }: Feed): string | undefined {
  const isUnused = (other: string) => site.source.text.split(new RegExp(`\\b${other}\\b`)).length === 2;
  const isMisspelt = (other: string) => distance(plain(other), plain(name)) <= (name.length > 4 ? 1 : 0);
  const isNear = (other: string) =>
    other !== name && (isMisspelt(other) || (isAbbreviated(name, other) && isUnused(other)));
  return textAt(site).startsWith("$") ? [...facts.eventVariables].find(isNear) : undefined;
}

const plain = (name: string) => name.toLowerCase().replaceAll("_", "");

/** Whether one name is the other with a few letters left out, as `CMD` is `COMMAND`. */
function isAbbreviated(one: string, other: string): boolean {
  const isShortFor = (short: string, long: string) => new RegExp(`^${[...plain(short)].join(".*")}`).test(plain(long));
  return (
    Math.min(one.length, other.length) > 2 &&
    Math.abs(plain(one).length - plain(other).length) <= 4 &&
    (isShortFor(one, other) || isShortFor(other, one))
  );
}

/** Whether the hook's refusals all rest on inputs that are never supplied, and some test rests on this one. */
export function isBlindedBy(subject: Subject, isThis: (input: InputAtom) => boolean): boolean {
  const isAbsent = ({ feed, path }: InputAtom) =>
    isEmpty(subject, feed) || (feed.kind === "stdin" && path.length > 0 && missingFrom(subject, path) !== undefined);
  const failsWithout = (absent: typeof isThis) => neverRefuses(subject, supposingAbsent(absent));
  if (!failsWithout(isAbsent) || !isTested(subject, isThis)) return false;
  // A harmless fallback beside the real fault is not to blame for it.
  return failsWithout(isThis) || !failsWithout((input) => isAbsent(input) && !isThis(input));
}

export function isTested({ facts }: Subject, isThis: (input: InputAtom) => boolean): boolean {
  return facts.tests.some((test) => atomsOf(test.subject, "input").some(isThis));
}
