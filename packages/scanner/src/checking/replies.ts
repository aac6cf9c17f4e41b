import { isRefusalExit, type ReplyFault, type ReplyFaultArguments, vocabulary } from "@canarygate/hosts";
import type { Refusal, Subject } from "@canarygate/reading";
import { atomsOf, type Field, HOLE, narrow, type RecordAtom, type TextAtom, textAt } from "@canarygate/scripts";
import { type Edit, insertAfter, insertBefore, replace } from "./edits.ts";
import { meantRefusals, nothingWorks } from "./flow.ts";
import type { Analysis, Results } from "./rule.ts";

const REASON_KEY = /reason|message|error/i;
const HOLE_IN_STRUCTURE = new RegExp(`[{,]\\s*${HOLE}`);

/** The check of a rule about a reply that reads as a refusal, but that the host disregards. */
export function ignoredReply<Code extends ReplyFault["code"]>(
  code: Code,
): Analysis<Results<ReplyFaultArguments[Code]>> {
  return (subject) =>
    meantRefusals(subject).flatMap((refusal) => {
      const { works, exit, json, message, reply, site: at } = refusal;
      const faults = reply.faults.filter((fault) => fault.code === code);
      if (faults.length === 0 || works || !subject.event || (exit && !isRefusalExit(exit.code))) return [];
      // A reply that is built up or printed in steps, or has unknown pieces in its structure, may come out otherwise.
      const isExact = !json?.record?.open && (!json || /\{.*\}/s.test(message)) && !HOLE_IN_STRUCTURE.test(message);
      if (!isExact && !nothingWorks(subject)) return [];
      const asks = /\bask\b/.test(message.replace(/reason.*/is, ""));
      return faults.map((fault) => {
        const [args, experiment] = [fault.args as ReplyFaultArguments[Code], mend(subject, refusal, fault)];
        return { args, at, certain: isExact && nothingWorks(subject), experiment, repair: asks ? [] : experiment };
      });
    });
}

function mend(subject: Subject, refusal: Refusal, found: ReplyFault): Edit[] {
  const { json } = refusal;
  if (found.code === "reply-mixed-with-text" || !json) return toStderr(refusal);
  if (!json.site?.exact || found.code === "reply-on-wrong-stream" || found.code === "reply-voided-by-exit") return [];
  const eventKey = vocabulary.replyKeys.event;
  if (found.code === "reply-rejected" && found.args.cause === "missing" && found.args.field.endsWith(eventKey)) {
    const key = narrow(json.site, /(\\?["'])?permission[A-Z][a-z]+\b/);
    const mark = key ? textAt(key).replace(/\w+/, "") || '"' : "";
    if (key) return [insertBefore(key, `${mark}${eventKey}${mark}: ${mark}${subject.hook.event}${mark}, `)];
  }
  return [rewrite(subject, json)];
}

/** Sends a shell script's plain words to stderr, where they neither spoil a reply nor go unheard. */
function toStderr({ printed }: Refusal): Edit[] {
  const words = printed.filter(({ texts, program }) => !program && !texts.some(({ text }) => text.includes("{")));
  return words.map(({ site }) => {
    const written = textAt(site);
    if (/^(echo|printf)\b/.test(written)) return insertAfter(site, " >&2");
    if (written.startsWith("console.log")) return replace(narrow(site, "log"), "error");
    return insertBefore(narrow(site, /(?<=^print\(.+)\)$/s), ', file=__import__("sys").stderr');
  });
}

/** Replaces a whole literal reply with the host's own, keeping its reason. */
function rewrite({ host, hook }: Subject, json: TextAtom): Edit {
  const recipe = host.refusal(hook.event, HOLE)?.json;
  // Braces with no key in them, or behind a dollar, print a reply that is made elsewhere.
  const object = json.site && narrow(json.site, /(?<!\$)\{[^:]*:[\s\S]*\}/);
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
    const decides =
      (value.length > 1 || /decision|behavior|block|allow|continue|action/i.test(key)) && !REASON_KEY.test(key);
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
