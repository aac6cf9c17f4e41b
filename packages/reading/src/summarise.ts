import { distinct } from "@canarygate/files";
import { isRefusalExit } from "@canarygate/hosts";
import { atomsOf, type Facts, HOLE, type Script, type Site } from "@canarygate/scripts";
import { alwaysRefuses, computedExits, hiddenRefusals, judgesState, pastRefusals } from "./around-refusals.ts";
import { earlierInstallers } from "./installers.ts";
import { announcements } from "./intent.ts";
import { collectLiterals } from "./literals.ts";
import type { Reading, RefusalSite } from "./model.ts";
import { positionOf } from "./position.ts";
import { isModuleError, mentionsInput } from "./refusals.ts";
import { routeTo } from "./route.ts";
import type { Subject } from "./study.ts";

/** Files whose patterns the event is tested against. They are part of the hook, and no state of the project. */
function ruleFiles({ tests }: Facts): Set<string> {
  const onEvent = tests.filter(({ subject }) => atomsOf(subject, "input").length > 0);
  const lists = onEvent.flatMap(({ patterns }) => atomsOf(patterns, "data"));
  return new Set(lists.filter(({ texts, missing }) => missing || texts.length > 0).map(({ file }) => file));
}

function failureEntry({ unit: { file }, how, exits = [] }: Script): Array<[string, Reading["failures"][string]]> {
  if (!file || how === "inline" || exits.length === 0) return [];
  const failures = exits.filter(({ code }) => code !== 0);
  const isChosen = failures.some(({ code, program, check }) => !program || check || code === undefined);
  return [[file, isChosen ? "chosen" : failures.length > 0 ? "utility" : "none"]];
}

/** The facts as plain data. */
export function summarise(subject: Subject): Reading {
  const { hook, facts, refusals, intent, modelled } = subject;
  const siteOf = (kind: RefusalSite["kind"], site: Site): RefusalSite => ({ kind, position: positionOf(hook, site) });
  // A launcher passes its child's status on, and fails by itself only where it can't start the child.
  const relays = facts.sources.length > 1 ? facts.exits.filter(({ code }) => code === undefined) : [];
  const launchers = new Set(relays.map(({ site }) => site.source));
  const isLauncher = ({ source }: Site) =>
    source.file ? launchers.has(source) && source.language !== "shell" : facts.sources.some(isCode);
  const isCode = ({ file, language }: Site["source"]) => file !== undefined && language !== "data";
  const chosen = facts.exits.filter((exit) => !isModuleError(facts, exit));
  const failures = chosen.filter(
    ({ code, program, branch, reaches, returned, site }) =>
      code &&
      !(isLauncher(site) && !mentionsInput(branch.condition)) &&
      (reaches || !isRefusalExit(code)) &&
      !program &&
      !branch.handlesError &&
      (reaches || !returned) &&
      subject.applies(branch),
  );
  const meant = refusals.filter(({ incidental }) => !incidental);
  const sites = [
    ...meant.map(({ exit, site, message, works }) =>
      !exit || isRefusalExit(exit.code)
        ? { ...siteOf(exit ? "exit-2" : "json", site), works }
        : { ...siteOf("exit-failure", site), words: knownWords(message) },
    ),
    ...failures
      .filter((failure) => !meant.some(({ exit }) => exit === failure))
      .map(({ site }) => siteOf("exit-failure", site)),
    ...announcements(subject)
      .filter(({ branch }) => subject.applies(branch))
      .map(({ site }) => siteOf("message", site)),
  ];
  const missing = facts.starts.filter(({ state }) => state === "missing");
  const complete = facts.complete && !facts.runsUnknown;
  const lacksAnything = !complete || facts.packages.size > 0 || missing.length > 0;
  const rules = ruleFiles(facts);
  const { entries, tests } = routeTo(meant.length > 0 ? meant : failures);
  const linesOf = (places: Site[]) => distinct(places.map((site) => ({ ...positionOf(hook, site), column: 1 })));
  return {
    intent,
    sources: facts.sources,
    complete,
    modelled,
    advisory: subject.description?.as === "advisory",
    refusals: distinct(sites),
    route: { entries: linesOf(entries), tests: linesOf(tests) },
    pastRefusals: pastRefusals(subject).map((site) => positionOf(hook, site)),
    alwaysRefuses: alwaysRefuses(subject),
    computedExits: distinct(computedExits(subject).map(({ site }) => positionOf(hook, site))),
    judgesState: judgesState(subject),
    hiddenRefusals: hiddenRefusals(subject),
    literals: collectLiterals(subject).map(({ site, ...literal }) => ({
      ...literal,
      position: positionOf(hook, site),
      ...(site.exact && { range: { file: site.source.file, start: site.start, end: site.end } }),
    })),
    commands: distinct(facts.commands),
    missingPrograms: distinct(missing.flatMap(({ how, word }) => (how === "path" ? word : []))),
    missingScripts: distinct(missing.flatMap(({ how, file }) => (how !== "path" && file) || [])),
    failures: Object.fromEntries(facts.scripts.flatMap(failureEntry)),
    installers: lacksAnything ? earlierInstallers(subject) : [],
    // A module that one script finds only through a changed search path may have been read through another.
    packages: [...facts.packages].filter((name) => !facts.sources.some(({ file }) => file?.endsWith(`/${name}.py`))),
    watchedFiles: [...facts.watchedFiles].filter((file) => !rules.has(file)),
    ...(facts.writtenFiles.size > 0 && { writtenFiles: [...facts.writtenFiles] }),
    variables: [...facts.variables],
    ...(facts.sourcedVariables.size > 0 && { sourcedVariables: [...facts.sourcedVariables] }),
    fields: distinct(facts.fields.filter(({ feed }) => feed.kind === "stdin").map(({ path }) => path.join("."))),
    evaluates: facts.evaluates || !complete,
  };
}

/** The first piece of a message that is written out, and long enough to be its own. */
function knownWords(message: string): string | undefined {
  return new RegExp(`[^${HOLE}\\n]{10,}`).exec(message)?.[0].trim();
}
