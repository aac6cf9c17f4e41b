import { resolve } from "node:path";
import { type AcceptedFinding, type BaselineGate, type HookIdentity, readBaseline } from "@canarygate/config";
import { type Hook, hostNamed } from "@canarygate/hosts";
import { catalogue } from "../catalogue/catalogue.ts";
import { createFinding, type Finding } from "../model/finding.ts";
import type { Inspection, ScanOptions, Status } from "../model/scan.ts";
import { fingerprintOf, hasEditedSources } from "./fingerprint.ts";
import { identityOf, matchGates, portablePath } from "./identity.ts";

/** The project's baseline, set against the hooks that are there now. Paths are absolute. */
export interface BaselineComparison {
  /** Where the baseline is, or where a new one goes. */
  file: string;
  /** Its own faults, and the gates that have vanished. */
  findings: Finding[];
  /** Whether this run looks at the host and the file of a baseline's entry. */
  covers(entry: { host?: string; file: string }): boolean;
  gateOf(hook: Hook): BaselineGate | undefined;
  identityOf(hook: Hook): HookIdentity;
  /** What a baseline records of a hook's files, to tell later whether they have changed. */
  fingerprintOf(hook: Hook): string;
  /** The baseline has this gate, and neither its entry in the settings nor its files have been edited since. */
  isUnchanged(hook: Hook): boolean;
  /** The entry by which a baseline accepts this finding. Undefined for one that can't be accepted. */
  entryFor(finding: Finding, hook?: Hook): AcceptedFinding | undefined;
  /** These findings with the accepted ones marked. */
  accept(findings: readonly Finding[], hook?: Hook): Finding[];
  /** What to add for a hook whose status is known not to be `alive`. */
  regression(hook: Hook, status: Status): Finding[];
}

export function compareWithBaseline(inspection: Inspection, options: ScanOptions): BaselineComparison {
  const { file, baseline, faults, locate } = readBaseline({ ...options, cwd: inspection.startDir });
  const anchor = { file, home: options.home };
  const gates = baseline?.gates ?? [];
  const keyOf = (entry?: Partial<AcceptedFinding>) =>
    entry && JSON.stringify([entry.code, entry.host, entry.file, entry.event, entry.matcher, entry.command]);
  const known = new Set(baseline?.accepted.map((entry) => keyOf({ ...entry, code: undefined })));
  const mayBeEdited = inspection.hooks
    .filter(({ hook, reading }) => reading.intent !== "observer" && !known.has(keyOf(identityOf(hook, anchor))))
    .map(({ hook }) => hook);
  const matches = matchGates(
    gates,
    inspection.hooks.map(({ hook }) => hook),
    anchor,
    mayBeEdited,
  );
  const gateOf = (hook: Hook) => gates[matches.findIndex((match) => match?.id === hook.id)];

  const sourcesOf = ({ id }: Hook) => inspection.hooks.find(({ hook }) => hook.id === id)?.reading.sources ?? [];

  const onlyFile = options.settings && portablePath(resolve(options.cwd, options.settings), anchor);
  const covers: BaselineComparison["covers"] = (entry) =>
    (options.hosts?.some((host) => host === entry.host) ?? true) && (!onlyFile || onlyFile === entry.file);
  const vanished = gates.flatMap((gate, index) => {
    if (matches[index] || !covers(gate)) return [];
    const args = { gate: `${gate.event}[${gate.matcher}] \`${gate.command}\``, file: gate.file };
    return [
      createFinding("baseline-gate-vanished", args, {
        position: locate(index),
        severity: gate.personal ? "warning" : "error",
      }),
    ];
  });

  const entryFor = ({ code, file: findingFile }: Finding, hook?: Hook) =>
    catalogue[code].effect === "fatal" || code.startsWith("baseline-")
      ? undefined
      : {
          code,
          ...(hook ? identityOf(hook, anchor) : { file: portablePath(resolve(options.cwd, findingFile), anchor) }),
        };
  const accepted = new Set(baseline?.accepted.map(keyOf));

  return {
    file,
    findings: [
      ...faults.map(({ message, position }) => createFinding("baseline-invalid", { cause: message }, { position })),
      ...vanished,
    ],
    covers,
    gateOf,
    identityOf: (hook) => identityOf(hook, anchor),
    fingerprintOf: (hook) => fingerprintOf(sourcesOf(hook)),
    isUnchanged(hook) {
      const gate = gateOf(hook);
      return (
        gate !== undefined &&
        keyOf(gate) === keyOf(identityOf(hook, anchor)) &&
        !hasEditedSources(gate, sourcesOf(hook), file)
      );
    },
    entryFor,
    accept: (findings, hook) =>
      findings.map((finding) =>
        accepted.has(keyOf(entryFor(finding, hook))) ? { ...finding, accepted: true } : finding,
      ),
    regression: (hook, status) =>
      gateOf(hook) && status !== "alive"
        ? [
            createFinding(
              "baseline-gate-stopped",
              { id: hook.id },
              { host: hostNamed(hook.host), position: hook.position },
            ),
          ]
        : [],
  };
}
