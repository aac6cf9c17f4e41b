import { unlinkSync } from "node:fs";
import { isWithin, realPath } from "@canarygate/files";
import { loadJson, saveJson, shortDigest } from "@canarygate/ledger";
import type { ProjectReader } from "@canarygate/toolchain";
import { projectFiles } from "../machine/disk.ts";
import { readingFile } from "../machine/early-status.ts";
import { recordedPath } from "../machine/recorded-path.ts";
import type { SessionView } from "../session/session.ts";
import type { CommandReading, ShellCall } from "./reading.ts";

// A check's command is read before it runs and is needed again afterwards, when the hook has the most to do. So the
// reading is kept, and used again if the command and all that was looked up for it are still the same.

type Lookup = [method: keyof ProjectReader, path: string];

interface Kept {
  reading: CommandReading;
  lookups: Lookup[];
  /** A fingerprint of the command, the config and what the lookups gave. */
  inputs: string;
}

function inputsOf({ command, folder }: ShellCall, { root, policy }: SessionView, answers: unknown[]): string {
  return shortDigest(JSON.stringify([command, realPath(folder), root, policy.checks, policy.builtInChecks, answers]));
}

/** Reads a command with `read`, and keeps the result if it holds a check and nothing of the command but paths. */
export function keepReading(
  call: ShellCall,
  session: SessionView,
  read: (files: ProjectReader) => CommandReading,
): CommandReading {
  const [lookups, answers]: [Lookup[], unknown[]] = [[], []];
  const noting = (method: keyof ProjectReader) => (path: string) => {
    const answer = projectFiles[method]?.(path);
    lookups.push([method, path]);
    answers.push(answer);
    return answer;
  };
  const methods = Object.keys(projectFiles) as Array<keyof ProjectReader>;
  const reading = read({ ...projectFiles, ...Object.fromEntries(methods.map((method) => [method, noting(method)])) });

  const { checks } = reading;
  if (checks.length === 0) return reading;
  const places = checks.flatMap(({ scope, laterWrites, folder }) =>
    [folder ?? [], scope?.paths ?? [], laterWrites].flat(),
  );
  const mayKeep =
    checks.every(({ scope }) => !scope || scope.filters.length + scope.names.length === 0) &&
    places.every((path) => isWithin(session.root, path)) &&
    [...places, ...lookups.map(([, path]) => path)].every((path) => recordedPath(path) === path);
  try {
    saveJson(
      readingFile(session.ledger),
      mayKeep ? { reading, lookups, inputs: inputsOf(call, session, answers) } : {},
    );
  } catch {
    // The command is then only read again.
  }
  return reading;
}

/** The reading that was kept for this command, if it still holds. It is given out once. */
export function takeReading(call: ShellCall, session: SessionView): CommandReading | undefined {
  const file = readingFile(session.ledger);
  const kept = loadJson<Kept>(file);
  try {
    if (kept) unlinkSync(file);
  } catch {
    // A call that ran beside this one has taken it.
  }
  if (!Array.isArray(kept?.lookups)) return undefined;
  const answers = kept.lookups.map(([method, path]) => projectFiles[method]?.(path));
  return kept.inputs === inputsOf(call, session, answers) ? kept.reading : undefined;
}
