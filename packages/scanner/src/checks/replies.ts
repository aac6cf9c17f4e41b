import type { ReplyFault } from "@canarygate/hosts";
import {
  atomsOf,
  encloses,
  type Field,
  HOLE,
  narrow,
  type RecordAtom,
  type Site,
  type TextAtom,
  textAt,
} from "@canarygate/scripts";
import type { TextEdit } from "../model/fault.ts";
import type { Refusal } from "../reading/refusals.ts";
import type { Subject } from "../reading/subject.ts";
import { type Check, fault, insertAfter, insertBefore, isGate, nothingWorks, replace } from "./fault.ts";

const REASON_KEY = /reason|message|error/i;

/** Replies that read as a refusal, but that this host disregards. */
export const checkReplies: Check = (subject) => {
  if (!isGate(subject) || !subject.event) return [];
  const dead = nothingWorks(subject);
  return subject.refusals
    .filter(({ works, incidental, exit }) => !works && !incidental && (!exit || exit.code === 2))
    .flatMap((refusal) => {
      // A reply that is built up in steps, or has unknown pieces in its structure, may come out otherwise.
      const isExact = !refusal.json?.record?.open && !new RegExp(`[{,]\\s*${HOLE}`).test(refusal.message);
      const asks = /\bask\b/.test(refusal.message.replace(/reason.*/is, ""));
      return refusal.reply.faults.flatMap((found) => {
        if (!isExact && !dead) return [];
        const edits = mend(subject, refusal, found);
        return fault(subject, found.code, found.args, {
          site: refusal.site,
          certain: dead && isExact,
          experiment: edits,
          repair: asks ? [] : edits,
        });
      });
    });
};

function mend(subject: Subject, refusal: Refusal, found: ReplyFault): Array<TextEdit | undefined> {
  const { json } = refusal;
  if (found.code === "reply-mixed-with-text" || !json) return toStderr(subject, refusal);
  if (!json.site?.exact || found.code === "reply-on-wrong-stream" || found.code === "reply-voided-by-exit") return [];
  if (found.code === "reply-rejected" && found.args.cause === "missing" && found.args.field.endsWith("hookEventName")) {
    const key = narrow(json.site, /(\\?["'])?permissionDecision\b/);
    const mark = key ? textAt(key).replace(/\w+/, "") || '"' : "";
    if (key) return [insertBefore(key, `${mark}hookEventName${mark}: ${mark}${subject.hook.event}${mark}, `)];
  }
  return [rewrite(subject, json, json.site)];
}

/** Sends a shell script's plain words to stderr, where they neither spoil a reply nor go unheard. */
function toStderr({ facts }: Subject, refusal: Refusal): Array<TextEdit | undefined> {
  const words = facts.outputs.filter(
    ({ stream, texts, branch, order, program }) =>
      stream === "stdout" &&
      !program &&
      order < refusal.order &&
      encloses(branch, refusal.branch) &&
      !texts.some(({ text }) => text.includes("{")),
  );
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
