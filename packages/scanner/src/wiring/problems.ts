import { readFile, stripTrailingCommas, type World } from "@canarygate/config";
import type { Severity } from "@canarygate/findings";
import type { Hook, Host, Problem, ProblemArguments } from "@canarygate/hosts";
import { nearest } from "@canarygate/hosts";
import type { Fault, Repair } from "../model/fault.ts";
import { createFinding } from "../model/finding.ts";
import { meantEvent } from "./names.ts";

/** Gives a load problem its words. With a hook, it is told as that hook's fault; without, as its file's. */
export function problemFault(problem: Problem, host: Host, world: World, hook?: Hook): Fault {
  const context = { host, event: hook?.event, position: problem.position, severity: severityOf(problem, hook) };
  const withRepair = (finding: Fault["finding"], repair: Repair[]) =>
    repair.length > 0 ? { finding, repair } : { finding };
  switch (problem.code) {
    case "settings-unparseable": {
      const repair = problem.args.flaw === "trailing-comma" ? commaRepairs(problem.position.file, world) : [];
      return withRepair(createFinding(hook ? "settings-rejected" : problem.code, problem.args, context), repair);
    }
    case "event-unknown": {
      const { event, pointer, beside } = problem.args;
      const meant = meantEvent(host, event);
      // In TOML an event's name stands in many headers.
      const key = problem.position.file.endsWith(".toml") ? undefined : meant.suggestion;
      const repair: Repair[] = hook && key && !beside.includes(key) ? [{ kind: "rename", pointer, key }] : [];
      return withRepair(createFinding(problem.code, { ...problem.args, ...meant }, context), repair);
    }
    case "field-unknown": {
      const suggestion = nearest(problem.args.field, problem.args.known);
      return { finding: createFinding(problem.code, { ...problem.args, suggestion }, context) };
    }
    case "value-invalid":
      return withRepair(
        createFinding(problem.code, problem.args, context),
        hook ? valueRepairs(problem.args, hook) : [],
      );
    default:
      return { finding: createFinding(problem.code, problem.args, context) };
  }
}

/** A problem that costs no hook is only a warning. */
function severityOf({ code, args }: Problem, hook: Hook | undefined): Severity | undefined {
  const loss = "loss" in args ? args.loss : undefined;
  const holdsNoHook = !hook && (code === "event-unknown" || (loss === "entry" && code !== "key-repeated"));
  return loss === "nothing" || holdsNoHook ? "warning" : undefined;
}

function commaRepairs(file: string, world: World): Repair[] {
  const content = readFile(file, world);
  const text = content.status === "read" ? content.text : "";
  const stripped = stripTrailingCommas(text);
  const repairs: Repair[] = [];
  for (let start = 0; start < text.length; start++) {
    if (text[start] !== stripped[start - repairs.length])
      repairs.push({ kind: "text", file, start, end: start + 1, text: "" });
  }
  return repairs;
}

/** Each looks at this hook's own value, as the problem may be a neighbour's. */
function valueRepairs(
  { field }: ProblemArguments["value-invalid"],
  { handler, pointer, matcher, matcherAt, file }: Hook,
): Repair[] {
  if (!file.endsWith(".json")) return [];
  if (
    field === "type" &&
    handler.type === undefined &&
    typeof handler.command === "string" &&
    /\/hooks\/\d+$/.test(pointer)
  ) {
    return [{ kind: "setting", pointer: `${pointer}/type`, value: "command" }];
  }
  if (field === "timeout" && typeof handler.timeout === "string" && /^[1-9]\d{0,8}$/.test(handler.timeout)) {
    return [{ kind: "setting", pointer: `${pointer}/timeout`, value: Number(handler.timeout) }];
  }
  if (field === "matcher" && matcherAt && /^\["\w+"(,"\w+")*\]$/.test(matcher)) {
    return [{ kind: "setting", pointer: matcherAt.pointer, value: JSON.parse(matcher).join("|") }];
  }
  return [];
}
