import { distinct, parseJson } from "@canarygate/files";
import type { FieldFault } from "../common/field-rules.ts";
import { type Fields, isRecord } from "../common/values.ts";
import type { Reply, ReplyFault } from "../model/reply.ts";
import { salvage } from "./salvage.ts";
import { refusalSigns } from "./signs.ts";

/** What a host makes of one JSON reply, had it arrived whole. */
export type Judge = (reply: Fields) => Reply;

export function allow(...faults: ReplyFault[]): Reply {
  return { outcome: "allow", faults: distinct(faults) };
}

export function refuse(via: Reply["via"], reason: unknown, outcome: "block" | "ask" = "block"): Reply {
  const text = typeof reason === "string" ? reason.trim() : "";
  return { outcome, via, ...(text && { reason: text }), faults: [] };
}

function readsAsRefusal({ outcome, faults }: Reply): boolean {
  return outcome !== "allow" || faults.length > 0;
}

export function rejected({ field, expected, value }: FieldFault, prefix = ""): ReplyFault {
  const found =
    value === undefined ? { cause: "missing" as const } : { cause: "value" as const, value: JSON.stringify(value) };
  return { code: "reply-rejected", args: { field: prefix + field, expected, ...found } };
}

/** A fault for each refusing field that isn't among those that the host would have honoured or has rejected. */
export function ignoredSigns(
  reply: Fields,
  honoured: readonly string[],
  rejections: readonly ReplyFault[] = [],
): ReplyFault[] {
  const named = rejections.flatMap(({ args }) => ("field" in args ? [args.field] : []));
  return refusalSigns(reply)
    .filter(({ field }) => !honoured.includes(field) && !named.some((name) => `${field}.`.startsWith(`${name}.`)))
    .map((args) => ({ code: "reply-field-ignored", args }));
}

/** If this output holds a refusal: `lost`, what is wrong with its form, and what else would stand in its way. */
export function lostRefusal(output: string, judge: Judge, ...lost: ReplyFault[]): ReplyFault[] {
  const whole = parseJson(output.trim());
  const candidates = isRecord(whole) ? [{ reply: whole, broken: false, mixed: false }] : salvage(output);
  return candidates.flatMap(({ reply, broken, mixed }) => {
    const verdict = reply ? judge(reply) : refuse("json", "");
    if (!readsAsRefusal(verdict)) return [];
    const form: ReplyFault[] = [];
    if (broken) form.push({ code: "reply-not-json", args: {} });
    if (mixed) form.push({ code: "reply-mixed-with-text", args: {} });
    return [...lost, ...form, ...verdict.faults];
  });
}

/** What a host makes of output in which it takes one JSON object, and nothing else, for a reply. */
export function judgeOutput(output: string, judge: Judge): Reply {
  const json = parseJson(output.trim());
  return isRecord(json) ? judge(json) : allow(...lostRefusal(output, judge));
}

export const WRONG_STREAM: ReplyFault = { code: "reply-on-wrong-stream", args: {} };
export const ONLY_ENDS_TURN: ReplyFault = { code: "reply-only-ends-turn", args: {} };
export const HALT_IGNORED: ReplyFault = { code: "reply-field-ignored", args: { field: "continue", value: "false" } };

export function needsReason(where: string): ReplyFault {
  return { code: "reply-needs-reason", args: { where } };
}

export function exitOverruled(exitCode: number, by: "json" | "event" | "missing-file"): ReplyFault {
  return { code: "exit-code-overruled", args: { exitCode, by } };
}

/** What is left of a reply that the host doesn't wait for. */
export function inBackground(reply: Reply, cause: string): Reply {
  return readsAsRefusal(reply) ? allow({ code: "refusal-in-background", args: { cause } }, ...reply.faults) : allow();
}
