import { join } from "node:path";
import type { Finding } from "@canarygate/findings";
import { catalogue, type FindingCode, type ScanOptions, scan } from "@canarygate/scanner";
import { expect, test } from "vitest";
import { codesOf, edited, layOut, type Setup } from "../../../packages/scanner/test/support/hook.ts";
import { writeTree } from "../../support/place.ts";
import { type Example, GATE, type Project } from "./example.ts";

/**
 * A broken hook, the codes that it gets (with `?` after a warning's), and a healthy twin that must get none. The twin is
 * written out, or is made by the findings' own repair or experiment.
 */
type Case = [name: string, broken: Setup, codes: string[], twin: Setup | "repair" | "experiment"];

let collected: Map<FindingCode, Example> | undefined;
let loading: Promise<Array<[FindingCode, Example]>> | undefined;

/** Tests a rule on the example that docs/findings.md shows for it, and on any further cases. */
export function testRule(code: FindingCode, example: Example, cases: Case[] = []): void {
  if (collected) return void collected.set(code, example);

  test(`${code} is found in its example, and not once that is fixed`, async () => {
    const needsRun = catalogue[code].basis === "run" || example.needsRun;
    const examine = needsRun ? (await import("@canarygate/prober")).audit : scan;
    const failing = await examine(optionsFor(example.failing, example));
    expect(findingsOf(failing).map((finding) => finding.code)).toContain(code);

    const fixed = await examine(optionsFor({ ...example.failing, ...example.fixed }, example));
    const left = findingsOf(fixed).filter((finding) => finding.code === code || finding.severity === "error");
    expect([fixed.hooks.length > 0, left]).toEqual([true, []]);
    if (needsRun) expect(fixed.hooks.map(({ status }) => status)).toEqual(["alive"]);
  });

  test.each(cases)("%s", (_, broken, codes, twin) => {
    expect(codesOf(broken)).toEqual(codes);
    expect(codesOf(typeof twin === "string" ? edited(broken, twin) : twin)).toEqual([]);
  });
}

/** The example in each rule's test file. The files are loaded once more, and their tests are not run. */
export function collectExamples(): Promise<Array<[FindingCode, Example]>> {
  // A module is evaluated once, so a second caller in the same worker would find nothing.
  loading ??= loadExamples();
  return loading;
}

async function loadExamples(): Promise<Array<[FindingCode, Example]>> {
  const files = import.meta.glob("../*.test.ts", { query: "?examples" });
  const examples = new Map<FindingCode, Example>();
  collected = examples;
  for (const load of Object.values(files)) await load();
  collected = undefined;
  return [...examples].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function optionsFor(project: Project, { needsTrust }: Example): ScanOptions {
  const place = layOut({ sh: GATE, ...project });
  for (const [name, text] of Object.entries(project.home ?? {}))
    writeTree(place.home, { [name]: text.replaceAll("/project", place.cwd).replaceAll("~", place.home) });
  if (project.prepare) place.sh(project.prepare);
  const env = { ...place.env, CLAUDE_BIN: join(place.home, "claude-bin") };
  return { ...place, env, assumeTrusted: !needsTrust };
}

export function findingsOf(report: { findings: Finding[]; hooks: Array<{ findings: Finding[] }> }): Finding[] {
  return [report, ...report.hooks].flatMap(({ findings }) => findings);
}
