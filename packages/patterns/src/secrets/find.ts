import type { FileChange } from "../model/change.ts";
import type { SecretFinding } from "../model/findings.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { lineCounter } from "../text/lines.ts";
import { fileName, holdsSamples } from "../text/paths.ts";
import { copiesOf } from "./env-files.ts";
import type { SecretMatch } from "./match.ts";
import { scan } from "./scan.ts";

/**
 * The secrets that the changes add, each once per file. One that was there before, or only moves, passes.
 * The secrets in `envFile` are found wherever they are copied to.
 */
export function findSecrets(changes: readonly FileChange[], envFile = ""): SecretFinding[] {
  const copiesIn = envFile === "" ? () => [] : copiesOf(envFile);
  const findings: SecretFinding[] = [];
  let moved: Set<string> | undefined;
  for (const { path, before = "", after = "" } of changes) {
    if (after === before) continue;
    const copies = copiesIn(after).filter(({ value }) => !before.includes(value));
    const matches = [...scan(after).filter((match) => !isSampleAt(path, match)), ...copies];
    matches.sort((a, b) => a.start - b.start);
    if (matches.length === 0) continue;
    const known = valuesIn(before);
    moved ??= valuesTakenOut(changes);
    const lineAt = lineCounter(after);
    for (const { rule, provider, start, value } of matches) {
      if (known.has(value) || moved.has(value)) continue;
      known.add(value);
      findings.push({ rule, provider, path, line: lineAt(start), fingerprint: fingerprint(value) });
    }
  }
  return findings;
}

/** Tests and manuals are full of made-up tokens. Only a provider's prefix could tell a real one from them. */
function isSampleAt(path: string, { rule }: SecretMatch): boolean {
  return rule === "assigned-secret" && holdsSamples(path);
}

function valuesIn(text: string): Set<string> {
  return new Set(scan(text).map((match) => match.value));
}

/** An env file is where a secret belongs, so one that leaves it is exposed rather than moved. */
function valuesTakenOut(changes: readonly FileChange[]): Set<string> {
  const values = changes.flatMap(({ path, before, after = "" }) => {
    if (!before || fileName(path).startsWith(".env")) return [];
    const kept = valuesIn(after);
    return [...valuesIn(before)].filter((value) => !kept.has(value));
  });
  return new Set(values);
}
