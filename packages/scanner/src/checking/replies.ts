import type { ReplyFault, ReplyFaultArguments } from "@canarygate/hosts";
import { isRefusalExit, vocabulary } from "@canarygate/hosts";
import type { Refusal, Subject } from "@canarygate/reading";
import {
  atomsOf,
  type Field,
  HOLE,
  narrow,
  type RecordAtom,
  type Site,
  type TextAtom,
  textAt,
} from "@canarygate/scripts";
import type { TextEdit } from "../model/fault.ts";
import { insertAfter, insertBefore, replace } from "./edits.ts";
import { isGate, meantRefusals, nothingWorks } from "./flow.ts";
import type { Found } from "./rule.ts";

const REASON_KEY = /reason|message|error/i;
const HOLE_IN_STRUCTURE = new RegExp(`[{,]\\s*${HOLE}`);

/** The check of a rule about a reply that reads as a refusal, but that the host disregards. */
export function ignoredReply<Code extends ReplyFault["code"]>(
  code: Code,
): (subject: Subject) => Array<Found<ReplyFaultArguments[Code]>> {
  return (subject) =>
    (isGate(subject) && subject.event ? meantRefusals(subject) : []).flatMap((refusal) => {
      const { works, exit, json, message, reply, site } = refusal;
      const faults =
        works || (exit && !isRefusalExit(exit.code)) ? [] : reply.faults.filter((fault) => fault.code === code);
      return faults.flatMap((fault) => {
        // A reply that is built up or printed in steps, or has unknown pieces in its structure, may come out otherwise.
        const isExact = !json?.record?.open && (!json || /\{.*\}/s.test(message)) && !HOLE_IN_STRUCTURE.test(message);
        if (!isExact && !nothingWorks(subject)) return [];
        const edits = mend(subject, refusal, fault);
        const asks = /\bask\b/.test(message.replace(/reason.*/is, ""));
        const args = fault.args as ReplyFaultArguments[Code];
        return {
          args,
          at: site,
          certain: isExact && nothingWorks(subject),
          experiment: edits,
          repair: asks ? [] : edits,
        };
      });
    });
}

function mend(subject: Subject, refusal: Refusal, found: ReplyFault): Array<TextEdit | undefined> {
  const { json } = refusal;
  if (found.code === "reply-mixed-with-text" || !json) return toStderr(refusal);
  if (!json.site?.exact || found.code === "reply-on-wrong-stream" || found.code === "reply-voided-by-exit") return [];
  const eventKey = vocabulary.replyKeys.event;
  if (found.code === "reply-rejected" && found.args.cause === "missing" && found.args.field.endsWith(eventKey)) {
    const key = narrow(json.site, /(\\?["'])?permission[A-Z][a-z]+\b/);
    const mark = key ? textAt(key).replace(/\w+/, "") || '"' : "";
    if (key) return [insertBefore(key, `${mark}${eventKey}${mark}: ${mark}${subject.hook.event}${mark}, `)];
  }
  return [rewrite(subject, json, json.site)];
}

/** Sends a shell script's plain words to stderr, where they neither spoil a reply nor go unheard. */
function toStderr({ printed }: Refusal): Array<TextEdit | undefined> {
  const words = printed.filter(({ texts, program }) => !program && !texts.some(({ text }) => text.includes("{")));
  return words.map(({ site }) => {
    const written = textAt(site);
    if (/^(echo|printf)\b/.test(written)) return insertAfter(site, " >&2");
    if (written.startsWith("console.log")) return replace(narrow(site, "log"), "error");
    return /^print\(.+\)$/s.test(written)
      ? insertBefore({ ...site, start: site.end - 1 }, ', file=__import__("sys").stderr')
      : undefined;
  });
}

/** Replaces a whole literal reply with the host's own, keeping its reason. */
function rewrite({ host, hook }: Subject, json: TextAtom, site: Site): TextEdit | undefined {
  const recipe = host.refusal(hook.event, HOLE)?.json;
  const object = narrow(site, /\{[\s\S]*\}/);
  if (!recipe || !object || (json.record && !isConstant(json.record))) return undefined;
  const written = textAt(object);
  const escapes = written.includes('\\"');
  const reason = json.record
    ? reasonIn(json.record)
    : /(?:reason|message|error)\\?"\s*:\s*(\\?"(?:(?!\\?"\s*[,}]).)*\\?")/is.exec(written)?.[1];
  const isEaten = !json.record && !json.text.includes('"');
  const text = JSON.stringify(recipe)
    .replaceAll('"', escapes ? '\\"' : '"')
    .replace(new RegExp(`\\\\?"${HOLE}\\\\?"`), () => reason ?? (escapes ? '\\"Refused\\"' : '"Refused"'));
  return replace(object, isEaten ? text.replaceAll('"', '\\"') : text);
}

/** Every field but the reason has one value, so the literal always means a refusal. */
function isConstant({ fields, open }: RecordAtom): boolean {
  const isFixed = ([key, { value, site }]: [string, Field]) => {
    const [inner] = atomsOf(value, "record");
    if (inner) return isConstant(inner);
    const decides = /decision|behavior|block|allow|continue|action/i.test(key) && !REASON_KEY.test(key);
    return !decides || (site !== undefined && /^(["']\w+["']|true|false)$/i.test(textAt(site)));
  };
  return !open && [...fields].every(isFixed);
}

function reasonIn({ fields }: RecordAtom): string | undefined {
  for (const [key, { value, site }] of fields) {
    const inner = atomsOf(value, "record")[0];
    const reason = inner ? reasonIn(inner) : REASON_KEY.test(key) && site ? textAt(site) : undefined;
    if (reason) return reason;
  }
  return undefined;
}
