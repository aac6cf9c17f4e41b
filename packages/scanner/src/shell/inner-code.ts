import { basename } from "node:path";
import type { Argument } from "../start/argument.ts";
import { locateScript } from "../start/locate.ts";
import { MAYBE } from "../trace/branch.ts";
import { watch } from "../trace/data.ts";
import type { Exit } from "../trace/facts.ts";
import { embeddedUnit, type Site, type Unit, unitOf } from "../trace/site.ts";
import { textsOf } from "../trace/value.ts";
import { type Result, type Shell, SUCCESS, UNSURE } from "./context.ts";
import { runUnit } from "./script.ts";

export function source(shell: Shell, [script, ...args]: readonly Argument[], site: Site): Result {
  const { tracer, process, state } = shell;
  const holdsSecrets = /^\.env|\.env$/.test(basename(script?.text ?? ""));
  const found = script && !holdsSecrets ? locateScript(tracer, process, script, "sourced") : undefined;
  if (holdsSecrets) watch(tracer, process, script?.value);
  if (found?.text === undefined) {
    state.hidden = true;
    tracer.unmodelled(site);
    if (!holdsSecrets) tracer.facts.complete = false;
    return UNSURE;
  }
  const unit = unitOf(tracer.source(found.file, "shell", found.text));
  tracer.facts.scripts.push({
    unit,
    language: "shell",
    interpreter: state.interpreter,
    how: "loaded",
    startedAt: site,
    ...tracer.now(),
  });
  const returns: Exit[] = [];
  const given = args.length > 0 ? args.map((arg) => arg.value) : process.args;
  const result = runInside({ ...shell, returns, process: { ...process, args: given } }, unit, found.file);
  return returns.length > 0
    ? { ...SUCCESS, status: returns }
    : { ...SUCCESS, status: result.status, ends: result.ends };
}

function runInside(shell: Shell, unit: Unit, key: string): Result {
  return shell.tracer.enter(key, unit.locate({ start: 0, end: 0 }), () => runUnit({ ...shell, unit })) ?? UNSURE;
}

export function evaluate(shell: Shell, args: readonly Argument[], site: Site): Result {
  const text = args.map((arg) => arg.text).join(" ");
  if (args.every((arg) => arg.exact)) return runInside(shell, embeddedUnit(text, site), text);
  Object.assign(shell.tracer.facts, { evaluates: true, complete: false });
  shell.state.hidden = true;
  return UNSURE;
}

export function trap(shell: Shell, [action, ...signals]: readonly Argument[], site: Site): Result {
  const { tracer, state, process } = shell;
  // A trap's code is read for what it shows, but when it runs is not modelled.
  tracer.unmodelled(site);
  const text = textsOf(action?.value)[0]?.text;
  if (!action || !text || text === "-") return SUCCESS;
  const exits: Exit[] = [];
  const last = { ...UNSURE, status: [tracer.status(undefined, site, { program: ["trap"] })] };
  const inner = { ...shell, process: { ...process, exits }, state: { ...state, last, errexit: false } };
  const { ends } = tracer.when(MAYBE, () => runInside(inner, embeddedUnit(text, action.site), text), true);
  const onExit = signals.some((signal) => /^(EXIT|0)$/.test(signal.text));
  if (onExit && ends && exits.every((exit) => exit.code === 0)) state.trap = { site, order: tracer.now().order };
  process.exits.push(...exits.filter((exit) => !exit.program));
  return SUCCESS;
}
