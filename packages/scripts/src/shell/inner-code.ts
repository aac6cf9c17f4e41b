import { basename } from "node:path";
import type { Argument } from "../facts/argument.ts";
import { MAYBE } from "../facts/branch.ts";
import { watch } from "../facts/data.ts";
import type { Exit } from "../facts/facts.ts";
import { locateScript } from "../facts/locate.ts";
import { type Result, SUCCESS, UNSURE } from "../facts/result.ts";
import { embeddedUnit, type Site, type Unit, unitOf } from "../facts/site.ts";
import { textsOf } from "../facts/value.ts";
import type { Shell } from "./context.ts";
import { runUnit } from "./script.ts";

export function source(shell: Shell, [script, ...args]: readonly Argument[], site: Site): Result {
  const { reader, process, state } = shell;
  const holdsSecrets = /^\.env|\.env$/.test(basename(script?.text ?? ""));
  const found = script && !holdsSecrets ? locateScript(reader, process, script, "sourced") : undefined;
  if (holdsSecrets) watch(reader, process, script?.value);
  if (found?.text === undefined) {
    state.hidden = true;
    reader.unmodelled(site);
    if (!holdsSecrets) reader.facts.complete = false;
    return UNSURE;
  }
  const unit = unitOf(reader.source(found.file, "shell", found.text));
  reader.facts.scripts.push({
    unit,
    language: "shell",
    interpreter: state.interpreter,
    how: "loaded",
    startedAt: site,
    ...reader.now(),
  });
  const returns: Exit[] = [];
  const given = args.length > 0 ? args.map((arg) => arg.value) : process.args;
  const result = runInside({ ...shell, returns, process: { ...process, args: given } }, unit, found.file);
  return returns.length > 0
    ? { ...SUCCESS, status: returns }
    : { ...SUCCESS, status: result.status, ends: result.ends };
}

function runInside(shell: Shell, unit: Unit, key: string): Result {
  return shell.reader.enter(key, unit.locate({ start: 0, end: 0 }), () => runUnit({ ...shell, unit })) ?? UNSURE;
}

export function evaluate(shell: Shell, args: readonly Argument[], site: Site): Result {
  const text = args.map((arg) => arg.text).join(" ");
  if (args.every((arg) => arg.exact)) return runInside(shell, embeddedUnit(text, site), text);
  Object.assign(shell.reader.facts, { evaluates: true, complete: false });
  shell.state.hidden = true;
  return UNSURE;
}

export function trap(shell: Shell, [action, ...signals]: readonly Argument[], site: Site): Result {
  const { reader, state, process } = shell;
  // A trap's code is read for what it shows, but when it runs is not modelled.
  reader.unmodelled(site);
  const text = textsOf(action?.value)[0]?.text;
  if (!action || !text || text === "-") return SUCCESS;
  const exits: Exit[] = [];
  const last = { ...UNSURE, status: [reader.status(undefined, site, { program: ["trap"] })] };
  const inner = { ...shell, process: { ...process, exits }, state: { ...state, last, errexit: false } };
  const { ends } = reader.when(MAYBE, () => runInside(inner, embeddedUnit(text, action.site), text), true);
  const onExit = signals.some((signal) => /^(EXIT|0)$/.test(signal.text));
  if (onExit && ends && exits.every((exit) => exit.code === 0)) state.trap = { site, order: reader.now().order };
  process.exits.push(...exits.filter((exit) => !exit.program));
  return SUCCESS;
}
